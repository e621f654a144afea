#include "core/format/reading/words.h"

#include <gmock/gmock.h>

namespace sokoscope {
namespace {

void expect_names_mean(std::optional<Flags> meaning, const std::vector<std::string>& names) {
  for (const std::string& name : names) EXPECT_EQ(meaning_of_name(name), meaning) << name;
}

TEST(Words, HoldInAnyCaseAndNumberAsFirstOrLastPart) {
  expect_names_mean(kWall, {"wall", "WALLS", "wALL", "Tile.Wall", "Ground::Solid", "brick_red"});
  expect_names_mean(kFloor, {"Floor", "empties", "BrickFloor", "TILE_GROUND", "Background2"});
  expect_names_mean(kBox, {"Box2", "boxes", "cargos", "cargoes", "red_crate", "boxStarts"});
  expect_names_mean(kGoal, {"targets", "Storage", "floor_goal", "goalPositions", "Button 3"});
  expect_names_mean(kPlayer, {"player_start", "PLAYERSTART", "Spawn Point", "heroes", "start"});
}

TEST(Words, AddUp) {
  expect_names_mean(kBox | kGoal, {"TargetBoxes", "TILE_BOX_ON_GOAL", "crateontarget"});
  expect_names_mean(kPlayer | kGoal, {"Tile.PlayerOnGoal", "worker-on-storage"});
  EXPECT_TRUE(may_name_a_goal("CrateTarget"));
  EXPECT_FALSE(may_name_a_goal("CrateOnTarget"));
  EXPECT_FALSE(may_name_a_goal("TargetBoxes"));
}

TEST(Words, LeaveOtherNamesAlone) {
  expect_names_mean(std::nullopt, {"", "7", "ice", "wallet", "sandbox", "restart", "boxSize",
                                   "player_direction", "targetMoves", "Tile Layer 1", "blocks"});
}

}  // namespace
}  // namespace sokoscope
