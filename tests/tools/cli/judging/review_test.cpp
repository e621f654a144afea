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
  std::vector<double> figures;
  for (const nlohmann::json& review : report["reviews"]) {
    figures.push_back(review["difficulty"].is_null() ? 100 : review["difficulty"].get<double>());
  }
  EXPECT_TRUE(std::ranges::is_sorted(figures));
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
