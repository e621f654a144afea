#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/format/layers/packed_bytes.h"
#include "core/text/strings.h"
#include "tests/core/format/games/game_files.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const Grid kHallGrid = Grid::from_rows(kHall);

/// The hall's walls as a tile map's numbers, with its corner at -2,-1.
std::vector<std::int32_t> wall_numbers(std::int32_t second, std::int32_t third) {
  std::vector<std::int32_t> numbers;
  for (const Cell cell : kHallGrid.find(kWall)) {
    numbers.insert(numbers.end(),
                   {(cell.row - 1) * 65536 + ((cell.column - 2) & 0xFFFF), second, third});
  }
  return numbers;
}

std::string listed(const std::vector<std::int32_t>& numbers) {
  return fmt::format("{}", fmt::join(numbers, ", "));
}

std::string wall_bytes() {
  std::string bytes(2, '\0');
  for (const std::int32_t number : wall_numbers(3 * 65536, 2)) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift);
  }
  return bytes;
}

/// For cells of 32 pixels.
const std::string kHallNodes = R"(
[node name="Player" type="CharacterBody2D" parent="."]
position = Vector2(-16, 16)
[node name="BoxShape" type="Sprite2D" parent="Player"]
[node name="Boxes" type="Node2D" parent="."]
position = Vector2(32, 0)
[node name="First" type="Area2D" parent="Boxes"]
[node name="Marker" type="Marker2D" parent="." groups=["goals"]]
position = Vector2(96, 0)
[node name="AnimationPlayer" type="AnimationPlayer" parent="."]
[node name="StartButton" type="Button" parent="."]
text = "Go
[on]"
)";

std::string scene_4(const std::string& tile_map, const std::string& tile = "") {
  return R"([gd_scene format=3]
[sub_resource type="TileSetAtlasSource" id="a"]
)" + tile +
         R"(
[sub_resource type="TileSet" id="t"]
tile_size = Vector2i(32, 32)
custom_data_layer_0/name = "kind"
sources/0 = SubResource("a")
[node name="Level" type="Node2D"]
metadata/title = "Hall"
)" + tile_map +
         "\ntile_set = SubResource(\"t\")" + kHallNodes;
}

std::string layer_node(const std::string& name, const std::string& data) {
  return "[node name=\"" + name + "\" type=\"TileMapLayer\" parent=\".\"]\n" +
         "tile_map_data = PackedByteArray(" + data + ")";
}

const std::string kWallsBase64 = '"' + to_base64(wall_bytes()) + '"';

TEST(Godot, ReadsEveryFormOfTileData) {
  const std::string bytes = wall_bytes();
  const std::vector<unsigned char> plain(bytes.begin(), bytes.end());
  for (const std::string& tile_map : {
           layer_node("Walls", kWallsBase64),
           layer_node("Walls", fmt::format("{}", fmt::join(plain, ", "))),
           "[node name=\"TileMap\" type=\"TileMap\" parent=\".\"]\nlayer_1/name = \"Walls\"\n"
           "layer_1/tile_data = PackedInt32Array(" +
               listed(wall_numbers(0, 0x1000'0000)) + ")",
           "[node name=\"Walls\" type=\"TileMap\" parent=\".\"]\ncell_size = Vector2( 32, 32 )\n"
           "format = 1\ntile_data = PoolIntArray( " +
               listed(wall_numbers(0x2000'0001, 0)) + " )",
       }) {
    const Pack pack = game_pack(scene_4(tile_map));
    EXPECT_EQ(pack.levels.at(0).grid.rows(), kHall) << tile_map;
    EXPECT_EQ(pack.levels[0].title, "Hall");
    EXPECT_EQ(doubts_of(pack), "");
    EXPECT_THAT(written_at(pack, {1, 3}), StartsWith("[node name=\"First\""));
  }
}

TEST(Godot, ATileIsKnownByItsDataItsCollisionOrTheLegend) {
  const std::string layer = layer_node("TileMapLayer", kWallsBase64);
  EXPECT_EQ(first_board(scene_4(layer, "3:2/0/custom_data_0 = \"brick\"")), kHall);
  EXPECT_EQ(first_board(scene_4(layer, "3:2/0/physics_layer_0/polygon_0/points = X(1, 2)")), kHall);
  EXPECT_THAT(refusal_of(scene_4(layer)).message, HasSubstr("0:3:2"));
  EXPECT_EQ(first_board(scene_4(layer), reading_with("wall=0:3:2")), kHall);
  EXPECT_EQ(first_board(scene_4(layer), reading_with("wall=0")), kHall);
}

const std::string kHeir = R"([gd_scene format=3]
[ext_resource type="PackedScene" path="res://base.tscn" id="1"]
[ext_resource type="PackedScene" path="res://crate.tscn" id="2"]
[node name="Level2" instance=ExtResource("1")]
[node name="Player" parent="." index="1"]
position = Vector2(16, 16)
[node name="Thing" parent="." instance=ExtResource("2")]
position = Vector2(80, 16)
)";

TEST(Godot, ASceneInheritsAndInstantiatesOthers) {
  const NamedTexts files{{"../project.godot", ""},
                         {"../base.tscn", scene_4(layer_node("Walls", kWallsBase64))}};
  const Pack pack = game_pack(kHeir, reading_with({}, files));
  EXPECT_EQ(pack.levels.at(0).grid.rows()[1], "# @$$.#");
  EXPECT_THAT(written_at(pack, {0, 0}), StartsWith("[node name=\"Level2\""));
  EXPECT_THAT(game_pack(kHeir).why_empty.message, HasSubstr("base.tscn"));
  EXPECT_EQ(refusal_of(kHeir, reading_with({}, {{"base.tscn", kHeir}})).kind, ErrorKind::OverLimit);
}

TEST(Godot, ABodyOnTheBoardThatMeansNothingIsUnknown) {
  const std::string scene =
      scene_4(layer_node("Walls", kWallsBase64)) +
      "[node name=\"Spikes2\" type=\"Area2D\" parent=\".\"]\nposition = Vector2(0, 0)";
  EXPECT_EQ(game_pack(scene).levels.at(0).source.stray_at({1, 2}), "Spikes");
  EXPECT_EQ(first_board(scene, reading_with("floor=Spikes")), kHall);
}

TEST(Godot, WallsMayBeNodesToo) {
  std::string scene = "[gd_scene format=3]\n[node name=\"Level\" type=\"Node2D\"]\n";
  for (int index = 0; index < std::ssize(kHallGrid.cells()); ++index) {
    const Cell cell = kHallGrid.cell_at(index);
    scene += fmt::format(
        "[node name=\"{}{}\" type=\"Sprite2D\" parent=\".\"]\nposition = Vector2({}, {})\n",
        describe(kHallGrid[cell]), index, 5 + 48 * cell.column, 48 * cell.row);
  }
  EXPECT_EQ(first_board(scene), kHall);
}

TEST(Godot, WhatCannotBeReadIsNamed) {
  EXPECT_THAT(refusal_of(scene_4(layer_node("Walls", "0, 0, 1"))).message,
              HasSubstr("within a cell"));
  EXPECT_THAT(refusal_of("[gd_scene format=3]\n[node name=\"a").message, HasSubstr("broken"));
  const std::string without_set =
      replaced(replaced(scene_4(layer_node("Walls", kWallsBase64)), "(-16, 16)", "(-32, 0)"),
               "SubResource(\"t\")", "ExtResource(\"t\")") +
      R"([ext_resource type="TileSet" path="res://gone.tres" id="t"])";
  // Cells of 32 and of 64 pixels would both do, until the goal is moved.
  EXPECT_THAT(refusal_of(without_set).message, HasSubstr("size of a cell"));
  const Pack pack = game_pack(replaced(without_set, "(96, 0)", "(64, 0)"));
  EXPECT_EQ(pack.levels.at(0).grid.rows()[1], "#@ $. #");
  EXPECT_THAT(doubts_of(pack), HasSubstr("gone.tres"));
}

TEST(Godot, AnEditAsksForAnExport) {
  const Pack pack = game_pack(scene_4(layer_node("Walls", kWallsBase64)));
  EXPECT_EQ(with_board(pack, {"#####", "#@$.#", "#####"}).error().kind, ErrorKind::ExportOnly);
}

}  // namespace
}  // namespace sokoscope
