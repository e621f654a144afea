#include "tools/app/text/files.h"

#include <gmock/gmock.h>

#include "core/model/limits.h"
#include "tests/support/scratch.h"
#include "tools/host/lock.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

TEST(Files, AFailedWriteNamesItsCauseAndChangesNothing) {
  const Scratch scratch;
  const fs::path file = scratch.write("a", "old");
  EXPECT_FALSE(write_text(file, "仓", {"ISO-8859-1"}));
  fs::permissions(file, fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read);
  EXPECT_THAT(write_atomically(file, "new").error().text(),
              testing::HasSubstr("a: cannot write the file: it is read-only"));
  EXPECT_EQ(scratch.read("a"), "old");
  EXPECT_FALSE(write_atomically(scratch / "missing/a", "new"));
  EXPECT_FALSE(write_atomically(scratch.path(), "new"));
}

TEST(Files, AWriteThatIsRefusedAtTheLastMomentLeavesNothing) {
  const Scratch scratch;
  const fs::path file = scratch.write("a", "old");
  EXPECT_EQ(write_atomically(file, "new", [] { return Result<>(Error{"no"}); }).error().file, file);
  EXPECT_EQ(scratch.read("a"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST(Folders, ALockIsHeldUntilItEnds) {
  const Scratch scratch;
  std::unique_ptr<FolderLock> lock = FolderLock::lock(scratch.path());
  EXPECT_FALSE(FolderLock::try_lock(scratch.path()));
  lock.reset();
  EXPECT_TRUE(FolderLock::try_lock(scratch.path()));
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
