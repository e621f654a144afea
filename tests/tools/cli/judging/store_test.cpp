#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

TEST_F(Cli, StoreKeepsASolutionOfEveryLevelOnce) {
  for (const std::string command : {"solve", "optimize"}) {
    const std::string head = ":: remark\r\n\r\n; One\r\n#######\r\n#@ $ .#\r\n#######\r\n";
    write("pack.sok", head + "\r\n; Two\r\n#####\r\n#@$.#\r\n#####\r\n");
    EXPECT_EQ(json(command + " pack.sok --store")["stored"][1]["changed"], true);
    const std::string stored = read("pack.sok");
    EXPECT_THAT(stored, StartsWith(head + "\r\nSolution by Sokoscope\r\nrRR\r\n"));
    EXPECT_EQ(json("lint pack.sok --strict")["solutions_verified"], 2);
    EXPECT_THAT(sokoscope(command + " pack.sok --store").out, HasSubstr("for 0 of 2 levels"));
    EXPECT_EQ(read("pack.sok"), stored);
  }
}

TEST_F(Cli, StoreDoesNotReplaceRulesThatTheFileStates) {
  const std::string text =
      "#####\n#@$.#\n#####\n\n########\n#@$$O .#\n########\nRules: push=any\nLegend: hole=O\n";
  write("two.sok", text);
  for (const std::string flag : {"--rules push=1", "--legend ice=O"}) {
    EXPECT_EQ(sokoscope("solve two.sok --level 1 --store " + flag).status, 2) << flag;
    EXPECT_EQ(read("two.sok"), text) << flag;
  }
  EXPECT_EQ(sokoscope("solve two.sok --level 1 --store --rules push=any").status, 0);
}

TEST_F(Cli, StoreReplacesOnlyItsOwnListsAndInPlace) {
  const std::string before = "; One\n" + kCorridor + ":: why\n\nSolution: rlrRR\n\n";
  const std::string after = "\nSnapshot\n2(rl)*\n\n; Two\n" + kRoom;
  write("pack.sok", before + "Solution by Sokoscope\nuuu\n" + after);
  EXPECT_EQ(sokoscope("optimize pack.sok --store --level 1").status, 0);
  EXPECT_EQ(read("pack.sok"), before + "Solution by Sokoscope\nrRR\n" + after);
}

TEST_F(Cli, StoreAddsNothingToASolutionThatIsTheBestAlready) {
  write("pack.sok", kCorridor + "\nSolution\nrRR\n");
  EXPECT_EQ(json("optimize pack.sok --store")["stored"][0]["changed"], false);
}

TEST_F(Cli, StoreFindsTheFewestMovesAndTheFewestPushes) {
  write("starter.xsb", bytes_of(source_path("levels/starter.xsb")));
  sokoscope("convert starter.xsb --level 11 -o pack.sok");
  const nlohmann::json stored = json("optimize pack.sok --store --time-limit 600")["stored"][0];
  EXPECT_EQ(stored["best_moves"]["moves"],
            json("solve pack.sok --optimal moves")["results"][0]["moves"]);
  EXPECT_EQ(stored["best_pushes"]["pushes"],
            json("solve pack.sok --optimal pushes")["results"][0]["pushes"]);
  ASSERT_NE(stored["best_moves"], stored["best_pushes"]);
  EXPECT_EQ(json("info pack.sok")["levels"][0]["solutions"].size(), 2);
}

TEST_F(Cli, StoreGoesOnPastALevelWithoutASolution) {
  write("pack.sok", read("bad.xsb") + "\n" + kCorridor);
  const Ran ran = sokoscope("optimize pack.sok --store");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("\"Corner\": nothing stored: "));
  EXPECT_THAT(read("pack.sok"), HasSubstr("\nrRR\n"));
}

TEST_F(Cli, StoreLeavesAFileAloneThatCannotHoldSolutions) {
  for (const std::string name : {"pack.slc", "pack.c"}) {
    sokoscope("convert good.xsb -o " + name);
    const std::string before = read(name);
    const Ran ran = sokoscope("solve --store " + name);
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("solutions cannot be stored"));
    EXPECT_EQ(read(name), before);
  }
  EXPECT_EQ(sokoscope("solve - --store <good.xsb").status, 2);
  EXPECT_EQ(sokoscope("optimize good.xsb --store --moves rRR").status, 2);
}

TEST_F(Cli, OptimizeSaysWhichLevelOfAPackItDid) {
  EXPECT_THAT(sokoscope("optimize good.xsb --moves rRR").out,
              StartsWith("good.xsb: level 1 of 2 \"One\" (--level"));
  EXPECT_EQ(json("optimize good.xsb --moves rRR")["level"], 1);
  EXPECT_THAT(sokoscope("optimize good.way").out, Not(HasSubstr("level")));
}

}  // namespace
}  // namespace sokoscope
