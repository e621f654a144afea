#include "tools/app/documents/open.h"

#include <gmock/gmock.h>

#include "tests/support/packs.h"
#include "tests/support/scratch.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

const std::string kShortLog = "######\n#@$ .#\n######\n\nmove: right\n######\n# @$.#\n######\n\n";

TEST(Open, TellsPacksFromLogs) {
  const Scratch scratch;
  scratch.write("a.way", "rRR\n");
  const std::vector<std::filesystem::path> paths{
      scratch.write("a.xsb", kCorridor), scratch.write("game.txt", kShortLog),
      scratch.write("numbers.txt", "1 1 1 1 1\n1 2 3 4 1\n1 1 1 1 1\n")};
  const LoadedFiles loaded = load_files(paths, {.read_as = ReadAs::Content});
  EXPECT_EQ(loaded.files.size(), 2);
  ASSERT_EQ(loaded.logs.size(), 1);
  EXPECT_EQ(loaded.logs[0].trace->last_frame(), 1);
  ASSERT_EQ(loaded.needing_legend.size(), 1);
  EXPECT_THAT(loaded.needing_legend[0].text, HasSubstr("1 2 3 4 1"));
}

TEST(Open, TakesTextAsItIsTold) {
  EXPECT_EQ(load_text("Pasted", kShortLog, {.read_as = ReadAs::Content}).logs.size(), 1);
  EXPECT_EQ(load_text("Pasted", kShortLog).files.at(0).pack->levels.size(), 2);
  EXPECT_THAT(load_text("Pasted", kCorridor, {.read_as = ReadAs::Log}).errors, testing::SizeIs(1));
}

}  // namespace
}  // namespace sokoscope
