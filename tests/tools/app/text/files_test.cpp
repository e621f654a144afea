#include "tools/app/text/files.h"

#include <gmock/gmock.h>

#include "core/model/limits.h"
#include "tests/support/scratch.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

TEST(Files, AWriteFollowsLinksKeepsPermissionsAndLeavesNothingElse) {
  const Scratch scratch;
  const fs::path real = scratch.write("real", "old");
  const fs::perms permissions = fs::perms::owner_all | fs::perms::group_read;
  fs::permissions(real, permissions);
  fs::create_symlink("real", scratch / "link");
  ASSERT_TRUE(write_atomically(scratch / "link", "new"));
  EXPECT_TRUE(fs::is_symlink(scratch / "link"));
  EXPECT_EQ(scratch.read("real"), "new");
  EXPECT_EQ(fs::status(real).permissions(), permissions);
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 2);
}

TEST(Files, AFailedWriteNamesItsCauseAndChangesNothing) {
  const Scratch scratch;
  const fs::path file = scratch.write("a", "old");
  EXPECT_FALSE(write_text(file, "仓", {"ISO-8859-1"}));
  fs::permissions(file, fs::perms::owner_read);
  EXPECT_THAT(write_atomically(file, "new").error().text(),
              testing::HasSubstr("a: cannot write the file: it is read-only"));
  EXPECT_EQ(scratch.read("a"), "old");
  EXPECT_FALSE(write_atomically(scratch / "missing/a", "new"));
  EXPECT_FALSE(write_atomically(scratch.path(), "new"));
}

TEST(Files, ReadingRefusesWhatIsMissingOrTooLarge) {
  const Scratch scratch;
  EXPECT_EQ(read_text(scratch / "none").error().file, scratch / "none");
  EXPECT_FALSE(read_text(scratch.path()));
  fs::resize_file(scratch.write("sparse", ""), kMaxFileBytes + 1);
  EXPECT_EQ(read_bytes(scratch / "sparse").error().kind, ErrorKind::OverLimit);
}

}  // namespace
}  // namespace sokoscope
