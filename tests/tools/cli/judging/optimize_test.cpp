#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

TEST_F(Cli, OptimizeShortensAReplayAndSavesIt) {
  const nlohmann::json report = json("optimize good.way --moves rlrRlrR -o short.way");
  EXPECT_EQ(report["status"], "shortened");
  EXPECT_EQ(report["solution"], "rRR");
  EXPECT_EQ(report["before"]["moves"], 7);
  EXPECT_EQ(report["stopped_by"], nullptr);
  EXPECT_EQ(sokoscope("optimize good.way -o short.way").status, 0);
  EXPECT_EQ(json("replay short.way")["moves"], 3);
  EXPECT_EQ(json("optimize short.way --fewest pushes")["status"], "unchanged");
  EXPECT_EQ(json("optimize short.way --node-limit 1")["stopped_by"], "node-limit");
}

TEST_F(Cli, OptimizeTakesOnlySolutionsAndReplacesNoOtherReplay) {
  EXPECT_EQ(sokoscope("optimize good.way --moves rR").status, 1);
  EXPECT_EQ(json("optimize good.way --moves u")["status"], "illegal");
  write("good.way", read("good.way") + "\nSnapshot\nr*\n");
  const std::string before = read("good.way");
  for (const std::string output : {"good.way", "new.xsb", "missing/new.way"}) {
    EXPECT_EQ(sokoscope("optimize good.way -o " + output).status, 2) << output;
  }
  EXPECT_EQ(read("good.way"), before);
}

}  // namespace
}  // namespace sokoscope
