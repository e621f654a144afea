#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

TEST_F(Cli, NoCommandPassesALevelThatWasNotUnderstood) {
  const std::string level =
      R"({"grid": ["#######", "#@ $ .#", "#######"], "door": {"x": 4, "y": 1}})";
  write("door.json", level);
  for (const std::string command : {"check", "solve", "review"}) {
    EXPECT_EQ(json(command + " door.json")["results"][0]["status"], "unknown") << command;
  }
  write("twin.json", level);
  EXPECT_EQ(json("lint door.json twin.json")["findings"].size(), 2U);
  EXPECT_EQ(json("replay --pack door.json --moves rRR")["status"], "unknown");
  for (const std::string command :
       {"lint", "check", "solve", "replay --moves rRR --pack",
        "replay --analyze --moves rRR --pack", "optimize --moves rRR --pack"}) {
    EXPECT_NE(sokoscope(command + " door.json").status, 0) << command;
    EXPECT_EQ(sokoscope(command + " door.json --legend floor=door").status, 0) << command;
  }
}

TEST_F(Cli, NoCommandPassesABoardThatWasNotRead) {
  write("a.sok", kCorridor + "\nXXXXXXX\nXA o xX\nXXXXXXX\n");
  for (const std::string command :
       {"lint", "check", "solve", "convert -o b.xsb", "optimize --store"}) {
    EXPECT_EQ(sokoscope(command + " a.sok").status, 1) << command;
  }
}

TEST_F(Cli, ConvertDoesNotReadItsOwnOutputBack) {
  for (const std::string output : {"set/all.sok", "set/each/"}) {
    run("rm -rf set");
    write("set/a.xsb", kCorridor);
    for (int round = 0; round < 2; ++round) {
      EXPECT_THAT(sokoscope("convert set -o " + output).out, HasSubstr("Wrote 1 level"));
    }
  }
}

TEST_F(Cli, AnExportThatWasEditedElsewhereIsNotReplaced) {
  write("a.xsb", kCorridor);
  write("b.xsb", kRoom);
  ASSERT_EQ(run("sokoscope convert a.xsb -o - --to json >mine.json").status, 0);
  EXPECT_EQ(sokoscope("convert b.xsb -o mine.json").status, 2);
  EXPECT_EQ(json("info mine.json")["levels"][0]["boxes"], 1);
}

}  // namespace
}  // namespace sokoscope
