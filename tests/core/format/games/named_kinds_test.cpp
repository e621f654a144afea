#include <gmock/gmock.h>

#include "core/format/layers/vocabulary.h"
#include "core/format/write.h"
#include "core/legend/inference.h"
#include "core/text/strings.h"
#include "tests/core/format/games/game_files.h"
#include "tests/support/boards.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

/// A row of seven cells, with the player, a box and a goal on the first two and the last.
Pack lane_with(const std::string& keys, std::string_view legend = {}) {
  return game_pack(R"({"grid": ["#########", "#@$    .#", "#########"], )" + keys + "}",
                   reading_with(legend));
}

std::string lane_at(int column, const std::string& more = "") {
  return R"({"x": )" + std::to_string(column) + R"(, "y": 1)" + more + "}";
}

std::string kinds_in_lane(const Pack& pack) {
  const Grid& grid = pack.levels.at(0).grid;
  std::string kinds;
  for (int column = 3; column < 7; ++column)
    kinds += kinds_text(grid[{1, column}], grid.labels) + ' ';
  return kinds + level_doubts(pack);
}

TEST(NamedKinds, ANameMustSayNothingElse) {
  for (const char* name : {"Pits", "deep_water", "Tile.Hole"}) EXPECT_EQ(kind_of_name(name), kHole);
  EXPECT_EQ(kind_of_name("IceFloor"), kIce);
  EXPECT_EQ(kind_of_name("RedPressurePlate2"), kPlate);
  for (const char* name : {"IceCrate", "IceBlock", "IceWall", "LockedDoor", "ExitDoor",
                           "WaterLevel", "key", "lever", "floor", ""}) {
    EXPECT_EQ(kind_of_name(name), std::nullopt) << name;
  }
}

TEST(NamedKinds, AreReadAndTheirRuleIsStated) {
  const std::string keys = R"("water": [)" + lane_at(3) + R"(], "spikes": [)" + lane_at(4) +
                           R"(], "exit": )" + lane_at(6);
  const Pack pack = lane_with(keys);
  EXPECT_EQ(kinds_in_lane(pack), "hole hazard floor exit ");
  ASSERT_EQ(pack.levels[0].source.assumptions.size(), 3);
  EXPECT_THAT(pack.levels[0].source.assumptions[0].message, HasSubstr("A box fills it"));
  const Pack told = lane_with(keys, "ice=water,hazard=spikes,exit=exit");
  EXPECT_EQ(kinds_in_lane(told), "ice hazard floor exit ");
  EXPECT_THAT(told.levels[0].source.assumptions, testing::IsEmpty());
}

TEST(NamedKinds, ADoorNeedsAPlateOfItsColour) {
  const std::string door = R"("door": )" + lane_at(5);
  EXPECT_EQ(kinds_in_lane(lane_with(door + R"(, "switch": )" + lane_at(3))),
            "plate floor door floor ");
  EXPECT_EQ(kinds_in_lane(lane_with(door + R"(, "buttons": [)" + lane_at(3) + "]")),
            "plate floor door floor ");
  EXPECT_THAT(level_doubts(lane_with(door + R"(, "key": )" + lane_at(3))), HasSubstr("door"));
  EXPECT_THAT(level_doubts(lane_with(R"("switch": )" + lane_at(3))), HasSubstr("switch"));
  const std::string red = R"(, "color": "red")";
  const std::string blue = R"(, "color": "blue")";
  const std::string doors = R"("gates": [)" + lane_at(5, red) + ',' + lane_at(6, blue) +
                            R"(], "plates": [)" + lane_at(3, red);
  EXPECT_EQ(kinds_in_lane(lane_with(doors + ',' + lane_at(4, blue) + ']')),
            "plate:red plate:blue door:red door:blue ");
  EXPECT_THAT(level_doubts(lane_with(doors + ']')), HasSubstr("gates"));
}

TEST(NamedKinds, ColoursBecomeLabelsAndAreSavedAsTheyWere) {
  const std::string text = R"({"grid": ["#########", "#@      #", "#########"], "boxes": [)" +
                           lane_at(3, R"(, "color": "Red")") + ',' +
                           lane_at(4, R"(, "color": "#00f")") + R"(], "goals": [)" +
                           lane_at(5, R"(, "color": "#00f")") + ',' +
                           lane_at(6, R"(, "color": "red")") + "]}";
  const Pack pack = game_pack(text);
  EXPECT_EQ(kinds_in_lane(pack), "box:red box:#00f goal:#00f goal:red ");
  std::vector<Level> levels = pack.levels;
  std::swap(levels[0].grid[{1, 2}], levels[0].grid[{1, 3}]);
  EXPECT_EQ(rewrite_pack(pack, levels)->text, replaced(text, R"("x": 3)", R"("x": 2)"));
  EXPECT_EQ(kinds_in_lane(game_pack(replaced(text, "#00f", "red"))).substr(0, 18),
            "box box goal goal ");
}

std::string tiled_lane(const std::vector<std::string>& layers) {
  std::string map =
      R"(<map width="9" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1">)";
  int id = 0;
  for (const char* type :
       {"Player", "Floor", "Water", "RedCrate", "BlueCrate", "RedGoal", "BlueGoal", "Wall"})
    map += "<tile id='" + std::to_string(id++) + "' type='" + type + "'/>";
  map += "</tileset>";
  for (const std::string& row : layers) {
    map += R"(<layer width="9" height="3"><data encoding="csv">8,8,8,8,8,8,8,8,8,)" + row +
           ",8,8,8,8,8,8,8,8,8</data></layer>";
  }
  return replaced(map, R"(height="1")", R"(height="3")") + "</map>";
}

TEST(NamedKinds, InAMapWaterCountsUnlessFloorCoversIt) {
  const std::string pieces = "8,1,4,0,5,7,6,0,8";
  EXPECT_EQ(kinds_in_lane(game_pack(tiled_lane({"8,2,2,3,2,2,2,2,8", pieces}))),
            "hole box:blue goal:blue goal:red ");
  const Pack covered = game_pack(tiled_lane({"8,2,2,3,2,2,2,2,8", "8,2,2,2,2,2,2,2,8", pieces}));
  EXPECT_EQ(covered.levels.at(0).grid.count(kHole), 0);
  EXPECT_THAT(level_doubts(covered), HasSubstr("Water"));
}

TEST(NamedKinds, TheOrderOfTheirPairsIsNotGuessedInSilence) {
  const std::string room =
      R"({"grid": ["#####", "#@$.#", "#   #", "#   #", "#####"], "ice": [[2, 3]]})";
  EXPECT_EQ(refusal_of(room).kind, ErrorKind::NeedsPairOrder);
}

TEST(NamedKinds, AConstantOfTheCodeNamesOneToo) {
  const std::string code =
      "enum {FLOOR, WALL, PLAYER, BOX, GOAL, ICE};\n"
      "int a[3][7] = {{1,1,1,1,1,1,1},{1,2,3,5,0,4,1},{1,1,1,1,1,1,1}};";
  LegendInference inference;
  inference.add(code, {});
  const Level level = game_pack(code, {inference.legends().at(0)}).levels.at(0);
  EXPECT_EQ((level.grid[{1, 3}]), kIce);
  EXPECT_FALSE(level.is_in_doubt());
  EXPECT_THAT(level.source.assumptions.at(0).message, HasSubstr("\"ICE\""));
}

}  // namespace
}  // namespace sokoscope
