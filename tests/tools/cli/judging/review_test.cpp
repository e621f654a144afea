#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

class ReviewCommand : public Cli {
 protected:
  ReviewCommand() {
    for (const std::string rule : {"shortcut", "similar-level", "difficulty-spike"}) {
      write(rule + ".xsb", bytes_of(source_path("tests/examples/" + rule + ".xsb")));
    }
  }
};

TEST_F(ReviewCommand, ItsRulesRunElsewhereOnlyWhenSelected) {
  EXPECT_EQ(sokoscope("review shortcut.xsb --strict").status, 1);
  EXPECT_EQ(sokoscope("check shortcut.xsb --strict").status, 0);
  EXPECT_EQ(sokoscope("check shortcut.xsb --strict --select shortcut").status, 1);
  EXPECT_EQ(sokoscope("lint similar-level.xsb --strict").status, 0);
  EXPECT_EQ(sokoscope("lint similar-level.xsb --strict --select similar-level").status, 1);
}

TEST_F(ReviewCommand, AWalkToAnExitIsNoShortcut) {
  write("walk.sok", "Legend: exit=E\n\n#####\n#@ E#\n#####\n");
  EXPECT_EQ(json("review walk.sok")["findings"].size(), 0);
}

TEST_F(ReviewCommand, FindingsCarryTheirEvidence) {
  EXPECT_EQ(json("review shortcut.xsb --select shortcut")["findings"][0]["solution"], "R");
  const nlohmann::json similar = json("review similar-level.xsb --select similar-level");
  EXPECT_EQ(similar["findings"][0]["similar_to"]["board"][2], "# . $@#");
  EXPECT_EQ(similar["findings"][0]["cells"], nlohmann::json::parse("[[1, 1]]"));
  EXPECT_FALSE(similar.contains("results")) << "that rule needs no search";
  EXPECT_TRUE(similar["reviews"][0]["difficulty"].is_null());

  const std::string page =
      sokoscope("review shortcut.xsb similar-level.xsb difficulty-spike.xsb --format html").out;
  for (const char* part :
       {"<animateTransform", "level 1, turned", "class=\"spike\"", "class=\"noted\""}) {
    EXPECT_THAT(page, HasSubstr(part));
  }
}

TEST_F(ReviewCommand, AShardFindsTheSpikeThatTheWholeRunDoes) {
  for (const std::string part : {"", " --shard 2/3", " --level 2"}) {
    const nlohmann::json found =
        json("review difficulty-spike.xsb --select difficulty-spike" + part)["findings"];
    ASSERT_EQ(found.size(), 1U) << part;
    EXPECT_EQ(found[0]["level"], 2);
  }
}

TEST_F(ReviewCommand, TheStarterPackIsCleanAndInOrder) {
  write("starter.xsb", bytes_of(source_path("levels/starter.xsb")));
  const nlohmann::json report = json("review starter.xsb");
  EXPECT_EQ(report["findings"], nlohmann::json::array());
  constexpr double kUnnoticedDip = 0.5;
  double hardest = 0;
  for (const nlohmann::json& review : report["reviews"]) {
    if (review["difficulty_is_estimate"]) continue;
    EXPECT_GT(review["difficulty"].get<double>(), hardest - kUnnoticedDip) << review["title"];
    hardest = std::max(hardest, review["difficulty"].get<double>());
  }
  EXPECT_EQ(report["reviews"].back()["difficulty_is_estimate"], true);
  EXPECT_TRUE(report["reviews"].back()["measures"].is_null());
}

TEST_F(ReviewCommand, GeneratedLevelsRiseThroughTheirRange) {
  const nlohmann::json made = json("generate --size 7x7 --boxes 2 --count 3 --pushes 4..8");
  ASSERT_EQ(made["levels"].size(), 3U);
  for (int index = 0; index < 3; ++index) EXPECT_EQ(made["levels"][index]["pushes"], 4 + 2 * index);
  EXPECT_THAT(sokoscope("generate --size 5x3 --boxes 1 --difficulty 8..9").err,
              HasSubstr("found no 5x3 level with 1 box and a difficulty of 8 to 9"));
  EXPECT_THAT(sokoscope("generate --pushes 2..3").err, HasSubstr("at least 4 pushes"));
  EXPECT_THAT(sokoscope("generate --difficulty hard").err, HasSubstr("such as 2..7"));
}

TEST_F(ReviewCommand, GenerateMakesNoNearCopyWithinARunOrOfAnotherPack) {
  const std::string order = "generate --size 6x6 --boxes 1 --count 12 ";
  EXPECT_EQ(sokoscope(order + "-o one.sok").status, 0);
  EXPECT_EQ(sokoscope(order + "--unlike one.sok -o two.sok").status, 0);
  EXPECT_THAT(sokoscope("review one.sok two.sok --select similar-level,duplicate-level").out,
              HasSubstr("24 stored solutions verified: no findings"));
  EXPECT_THAT(sokoscope(order + "--unlike one.sok -o one.sok").err, HasSubstr("would replace"));
  EXPECT_EQ(sokoscope(order + "--unlike missing.sok").status, 2);
}

TEST_F(ReviewCommand, GeneratedLevelsPassItAndDoNotDependOnTheJobs) {
  const std::string order = "generate --size 7x7 --boxes 2 --count 3 --node-limit 5000 ";
  EXPECT_EQ(sokoscope(order + "--jobs 1 -o one.sok").status, 0);
  EXPECT_EQ(sokoscope(order + "--jobs 2").out, read("one.sok"));
  EXPECT_NE(sokoscope(order + "--seed 2").out, read("one.sok"));
  EXPECT_THAT(sokoscope("review one.sok --select idle-box,shortcut,duplicate-level").out,
              HasSubstr("3 stored solutions verified: no findings"));
}

TEST_F(ReviewCommand, GenerateSaysWhatItCannotDo) {
  const Ran few = sokoscope("generate --size 5x3 --boxes 1 --count 3 -o few.sok");
  EXPECT_EQ(few.status, 1);
  EXPECT_THAT(few.err, HasSubstr("only 1 of 3 levels"));
  EXPECT_THAT(sokoscope("generate --size 4x4").err, HasSubstr("no room"));
  EXPECT_THAT(sokoscope("generate --from good.xsb").err, HasSubstr("choose one with --level"));
  const std::string before = read("good.xsb");
  EXPECT_EQ(sokoscope("generate --from good.xsb --level 2 -o good.xsb").status, 2);
  EXPECT_EQ(read("good.xsb"), before);
}

}  // namespace
}  // namespace sokoscope
