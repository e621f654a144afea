#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

using MapWindow = WindowTest;

TEST_F(MapWindow, FollowsTheGameAndAClickPlaysFromAPosition) {
  open("a.xsb", kOneBoxRoom);
  click("Map");
  EXPECT_TRUE(shows("15 positions; the shortest solution takes 2 pushes"));
  press("Right Down Right Up");
  EXPECT_TRUE(shows("Lost"));
  press("R Right Right");
  const ImVec2 after_one_push = find("current position").centre();
  press("R");
  EXPECT_TRUE(shows("Wins in 2 pushes"));

  point(after_one_push);
  EXPECT_TRUE(shows("Every solution passes here"));
  click(after_one_push);
  EXPECT_FALSE(bench().map.is_shown());
  EXPECT_EQ(mode(), Mode::Play);
  press("Right");
  EXPECT_EQ(lurd(), "rRR");
}

TEST_F(MapWindow, DrawsReplaysAndLeavesThemAsTheyAre) {
  open("a.xsb", kOneBoxRoom);
  open("ann.way", way_of(kOneBoxRoom, "rdrU"));
  press("M End");
  EXPECT_TRUE(shows("1 replay"));
  EXPECT_TRUE(shows("In ann, attempt 1"));
  click("current position");
  EXPECT_TRUE(session().source.empty());
  EXPECT_EQ(session().shown().boxes, (std::vector<Cell>{{1, 3}}));
}

TEST_F(MapWindow, OnIceItsVerdictIsNotOfTheWalkSinceTheLastPush) {
  open("a.xsb", "Legend: ice=~\n\n########\n#@$ .~ #\n########\n");
  press("M Right");
  EXPECT_TRUE(shows("Right after the last push:"));
  EXPECT_TRUE(shows("Wins in 1 push"));
}

TEST_F(MapWindow, FollowsTheLevelAndGivesWayToTheEditor) {
  open("a.xsb", kOneBoxRoom + "\n#####\n#@$.#\n#####\n\n######\n#@$?.#\n######\n");
  press("M PageDown");
  EXPECT_TRUE(shows("2 positions"));
  press("PageDown");
  EXPECT_TRUE(shows("This level has no map"));
  press("E");
  EXPECT_FALSE(bench().map.is_shown());
}

}  // namespace
}  // namespace sokoscope
