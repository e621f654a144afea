#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;
using Explore = Cli;

/// The box can come to any of the 15 cells, and to the goal from three of its own row.
const std::string kExploredRoom = "#######\n#     #\n#@ $ .#\n#     #\n#######\n";

TEST_F(Explore, CountsPositionsAndSaysWhereALimitCutItShort) {
  write("room.xsb", kExploredRoom);
  const nlohmann::json whole = json("explore room.xsb")["explored"][0];
  EXPECT_EQ(whole["positions"], 15);
  EXPECT_EQ(whole["winnable"], 4);
  EXPECT_EQ(whole["complete"], true);
  EXPECT_EQ(whole["solution"], "rRR");
  EXPECT_EQ(whole["must_pass"], nlohmann::json::array({1}));

  const nlohmann::json part = json("explore room.xsb --node-limit 5")["explored"][0];
  EXPECT_EQ(part["complete"], false);
  EXPECT_EQ(part["lost"], 2);  // against the upper and the lower wall
  EXPECT_EQ(part["unknown"], 3);
  EXPECT_THAT(
      sokoscope("explore room.xsb --node-limit 5").out,
      HasSubstr("Not complete: at least 5 positions; no win yet (stopped at --node-limit)"));
}

TEST_F(Explore, GivesNoFiguresForALevelThatItCannotPlay) {
  write("odd.xsb", "######\n#@$?.#\n######\n");
  const nlohmann::json entry = json("explore odd.xsb")["explored"][0];
  EXPECT_TRUE(entry["positions"].is_null());
  EXPECT_EQ(entry["complete"], false);
  EXPECT_EQ(sokoscope("explore odd.xsb").status, 1);
}

TEST_F(Explore, DrawsOneLevelWithItsReplaysAndReplacesOnlyItsOwnPicture) {
  write("room.xsb", kExploredRoom + "Title: <b>&\n");
  write("try.way", ":: way 1\n\n" + kExploredRoom + "\nSnapshot\nrdrU\n");
  EXPECT_EQ(sokoscope("explore room.xsb -o map.svg").status, 0);
  EXPECT_EQ(sokoscope("explore room.xsb try.way -o map.svg").status, 0);
  EXPECT_THAT(read("map.svg"), HasSubstr(">1 replay<"));
  EXPECT_THAT(read("map.svg"), HasSubstr("&lt;b&gt;&amp;"));

  write("logo.svg", "<svg />");
  EXPECT_EQ(sokoscope("explore room.xsb -o logo.svg").status, 2);
  EXPECT_EQ(read("logo.svg"), "<svg />");
  EXPECT_THAT(sokoscope("explore good.xsb -o map.svg").err, HasSubstr("--level"));
}

}  // namespace
}  // namespace sokoscope
