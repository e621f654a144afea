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
    EXPECT_EQ(doubts_of(pack) + level_doubts(pack), "");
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
  EXPECT_THAT(refusal_of(kHeir).message, HasSubstr("base.tscn"));
  EXPECT_EQ(refusal_of(kHeir, reading_with({}, {{"base.tscn", kHeir}})).kind, ErrorKind::OverLimit);
}

TEST(Godot, ABodyOnTheBoardThatMeansNothingIsUnknown) {
  const std::string scene =
      scene_4(layer_node("Walls", kWallsBase64)) +
      "[node name=\"Mines2\" type=\"Area2D\" parent=\".\"]\nposition = Vector2(0, 0)";
  EXPECT_EQ(game_pack(scene).levels.at(0).source.stray_at({1, 2}), "Mines");
  EXPECT_EQ(first_board(scene, reading_with("floor=Mines")), kHall);
}

/// The hall with more nodes. The cell between the player and the box has its middle at 16,16.
std::string hall_with(const std::string& nodes) {
  return scene_4(layer_node("Walls", kWallsBase64)) + nodes + R"(
[sub_resource type="RectangleShape2D" id="square"]
size = Vector2(30, 30)
)";
}

std::string scene_node(std::string_view name, std::string_view type, std::string_view parent,
                       std::string_view properties = {}) {
  return fmt::format("[node name=\"{}\" type=\"{}\" parent=\"{}\"]\n{}\n", name, type, parent,
                     properties);
}

std::string square_under(std::string_view parent, const std::string& properties = {}) {
  return scene_node("Shape", "CollisionShape2D", parent,
                    "shape = SubResource(\"square\")\n" + properties);
}

std::string row_and_doubts(const std::string& scene) {
  return first_board(scene)[1] + level_doubts(scene);
}

const std::string kInGap = "position = Vector2(16, 16)";

TEST(Godot, PhysicsGoesBeforeTheNameOfAPicture) {
  const std::string tile =
      "resource_name = \"ground\"\n"
      "3:2/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)";
  const std::string layer = layer_node("Tiles", kWallsBase64);
  EXPECT_EQ(row_and_doubts(scene_4(layer, tile)), kHall[1]);
  EXPECT_EQ(game_pack(scene_4(layer + "\ncollision_enabled = false", tile))
                .levels.at(0)
                .grid.count(kWall),
            0);
  EXPECT_THAT(level_doubts(scene_4(layer, replaced(tile, "8, 8, -8, 8", "8, -6, -8, -6"))),
              HasSubstr("only a part"));
}

TEST(Godot, ATileIsNotWalkableUnlessItsDataSaysSo) {
  const auto walls = [](const std::string& tile) {
    const std::string scene = scene_4(layer_node("Ground", kWallsBase64), tile);
    return game_pack(replaced(scene, "\"kind\"", "\"walkable\"")).levels.at(0).grid.count(kWall);
  };
  EXPECT_EQ(walls(""), kHallGrid.count(kWall));
  EXPECT_EQ(walls("3:2/0/custom_data_0 = true"), 0);
}

TEST(Godot, ACommentEndsAtAnyLineEnd) {
  const std::string scene = scene_4("; the hall\n" + layer_node("Walls", kWallsBase64));
  EXPECT_EQ(first_board(replaced(scene, "\n", "\r")), kHall);
}

TEST(Godot, AnAtlasOfGodot3HasShapesForSomeOfItsPictures) {
  const std::string scene = fmt::format(R"([gd_scene format=2]
[sub_resource type="TileSet" id=1]
0/name = "ground"
0/tile_mode = 2
0/shapes = [ {{
"autotile_coord": Vector2( 2, 0 ),
"one_way": false,
"shape": SubResource( 2 )
}} ]
[node name="Level" type="Node2D"]
[node name="TileMap" type="TileMap" parent="."]
tile_set = SubResource( 1 )
cell_size = Vector2( 32, 32 )
format = 1
tile_data = PoolIntArray( {}, 0, 0, 1 ){})",
                                        listed(wall_numbers(0, 2)), kHallNodes);
  EXPECT_EQ(row_and_doubts(scene), kHall[1]);
  EXPECT_EQ(row_and_doubts(replaced(scene, "tile_mode = 2", "tile_mode = 1")), kHall[1]);
  EXPECT_THAT(refusal_of(replaced(scene, "format = 1", "cell_half_offset = 0")).message,
              HasSubstr("half a cell"));
}

TEST(Godot, ABodyStandsWhereItsShapesAre) {
  for (const std::string& nodes : {
           scene_node("Wall", "StaticBody2D", ".") + square_under("Wall", kInGap),
           scene_node("Borders", "StaticBody2D", ".") + square_under("Borders", kInGap),
           scene_node("Rock", "Sprite2D", ".", kInGap) +
               scene_node("Body", "StaticBody2D", "Rock") + square_under("Rock/Body"),
           scene_node("Ground", "Sprite2D", ".") +
               scene_node("StaticBody2D", "StaticBody2D", "Ground") +
               scene_node("Shape", "CollisionPolygon2D", "Ground/StaticBody2D",
                          "polygon = PackedVector2Array(0, 0, 32, 0, 32, 64, 0, 64)"),
           scene_node("Wall", "StaticBody2D", ".",
                      "position = Vector2(16, 80)\nscale = Vector2(1, 5)") +
               square_under("Wall"),
       }) {
    EXPECT_EQ(row_and_doubts(hall_with(nodes)), "#@#$ .#") << nodes;
  }
  const std::string wall = scene_node("Wall", "StaticBody2D", ".");
  EXPECT_THAT(
      level_doubts(hall_with(
          wall + square_under("Wall", "position = Vector2(0, 16)\nscale = Vector2(0.1, 1)"))),
      HasSubstr("does not fill"));
  EXPECT_THAT(level_doubts(hall_with(square_under(
                  "Boxes/First", "position = Vector2(32, 16)\nscale = Vector2(2, 1)"))),
              HasSubstr("several cells"));
}

TEST(Godot, APieceIsFoundUnderAnyParent) {
  const auto box = [](const std::string& properties) {
    return scene_node("Box", "Area2D", "Holder", properties);
  };
  for (const std::string& nodes : {
           scene_node("Holder", "CanvasGroup", ".", kInGap) + box(""),
           scene_node("Holder", "Control", ".", "offset_left = 16\noffset_top = 16") + box(""),
           scene_node("Holder", "Control", ".", "margin_left = -48\nrect_scale = Vector2( 4, 1 )") +
               box(kInGap),
           scene_node("Holder", "CanvasLayer", ".") + box(kInGap),
           scene_node("Holder", "Node2D", ".", "position = Vector2(64, 0)") +
               box("top_level = true\n" + kInGap),
       }) {
    EXPECT_EQ(row_and_doubts(hall_with(nodes)), "#@$$ .#") << nodes;
  }
  EXPECT_THAT(level_doubts(hall_with(scene_node("Holder", "Control", ".", "anchor_left = 0.5") +
                                     box(kInGap))),
              StartsWith("guess: "));
  EXPECT_EQ(row_and_doubts(hall_with(scene_node("HUD", "Control", ".") +
                                     scene_node("Box", "Sprite2D", "HUD", kInGap))),
            kHall[1]);
}

TEST(Godot, ADisabledLayerDoesNotCount) {
  const std::string old = "layer_1/tile_data = PackedInt32Array(0, 0, 0)\n";
  EXPECT_EQ(row_and_doubts(hall_with(
                scene_node("OldWalls", "TileMap", ".", "tile_set = SubResource(\"t\")\n" + old))),
            "#@#$ .#");
  EXPECT_EQ(row_and_doubts(
                hall_with(scene_node("OldWalls", "TileMap", ".", old + "layer_1/enabled = false"))),
            kHall[1]);
  EXPECT_EQ(row_and_doubts(hall_with(layer_node("Crates", kWallsBase64) + "\nenabled = false")),
            kHall[1]);
}

TEST(Godot, AThingThatMayBearOnPlayIsNotModelled) {
  const auto doubts = [](const std::string& nodes) { return level_doubts(hall_with(nodes)); };
  EXPECT_THAT(doubts(scene_node("Coin", "Sprite2D", ".", kInGap)), HasSubstr("Coin"));
  EXPECT_THAT(doubts(scene_node("TrapFloor", "Area2D", ".", kInGap)), HasSubstr("TrapFloor"));
  EXPECT_THAT(doubts(scene_node("Door", "StaticBody2D", ".") + square_under("Door", kInGap)),
              HasSubstr("Door"));
  EXPECT_THAT(
      doubts(scene_node("Coins", "Node2D", ".") + scene_node("A", "Sprite2D", "Coins", kInGap)),
      HasSubstr("Coins"));
  EXPECT_THAT(doubts(scene_node("RedBox", "Area2D", ".", kInGap)), HasSubstr("colour"));
  EXPECT_THAT(doubts(scene_node("Box", "Area2D", ".", kInGap + "\nmetadata/team = 2")),
              HasSubstr("\"team\""));
  EXPECT_THAT(doubts(scene_node("Box", "Area2D", ".", kInGap) +
                     scene_node("Look", "Sprite2D", "Box", "modulate = Color(1, 0, 0, 1)")),
              HasSubstr("modulate"));
  EXPECT_EQ(doubts(scene_node("Box", "Area2D", ".", kInGap + "\nz_index = 2")), "");
}

TEST(Godot, AThingUnderAPieceStandsOnItsOwnCell) {
  const auto under = [](const std::string& parent, const std::string& name, std::string_view type,
                        int x) {
    return row_and_doubts(
        hall_with(scene_node(name, type, parent, fmt::format("position = Vector2({}, 0)", x)) +
                  square_under(parent + "/" + name)));
  };
  EXPECT_EQ(under("Marker", "Wall", "StaticBody2D", -16), "#@ $#.#");
  EXPECT_EQ(under("Marker", "Rock", "StaticBody2D", -16), "#@ $#.#");
  EXPECT_THAT(under("Marker", "Spikes", "Area2D", -16), StartsWith("#@ $^.#"));
  EXPECT_EQ(under("Boxes/First", "Box2", "Area2D", 48), "#@ $$.#");
  EXPECT_EQ(under("Player", "BoxDetector", "Area2D", 32), kHall[1]);
  EXPECT_EQ(under("Player", "Right", "Area2D", 32), kHall[1]);
}

TEST(Godot, DataAndScriptsMayBearOnPlay) {
  const auto doubts = [](const std::string& data) {
    return level_doubts(
        replaced(scene_4(layer_node("Walls", kWallsBase64), "3:2/0/custom_data_0 = " + data),
                 "\"kind\"", "\"push_dir\""));
  };
  EXPECT_THAT(doubts("Vector2i(-1, 0)"), HasSubstr("push_dir"));
  EXPECT_EQ(doubts("Vector2i(0, 0)"), "");
  EXPECT_THAT(level_doubts(hall_with(scene_node("Manager", "Node", ".", "max_moves = 2"))),
              HasSubstr("max_moves"));
  EXPECT_THAT(level_doubts(hall_with(scene_node("Rover", "Node2D", ".", kInGap + "\nspeed = 3"))),
              HasSubstr("Rover"));
  EXPECT_EQ(
      row_and_doubts(hall_with(scene_node("Flower", "Sprite2D", ".", kInGap + "\nframe = 3"))),
      kHall[1]);
}

TEST(Godot, EffectsAndDisabledBodiesArePassedOver) {
  const auto disabled = [](std::string_view name) {
    return row_and_doubts(hall_with(scene_node(name, "StaticBody2D", ".", kInGap) +
                                    square_under(name, "disabled = true")));
  };
  EXPECT_EQ(disabled("Old"), kHall[1]);
  EXPECT_EQ(
      row_and_doubts(hall_with(
          layer_node("Lights", kWallsBase64) + "\ntile_set = SubResource(\"t\")\n" +
          scene_node("Camera", "Camera2D", ".") +
          scene_node(
              "Walls", "TileMap", "Camera",
              "tile_set = SubResource(\"t\")\nlayer_0/tile_data = PackedInt32Array(0, 0, 0)"))),
      "#@#$ .#");
  EXPECT_THAT(disabled("Wall"), HasSubstr("not solid"));
  EXPECT_EQ(row_and_doubts(hall_with(scene_node("CameraZone", "Area2D", ".", kInGap) +
                                     square_under("CameraZone"))),
            kHall[1]);
}

TEST(Godot, PiecesWithoutAGridAreNoEmptyScene) {
  EXPECT_THAT(refusal_of(scene_4("")).message, HasSubstr("no tile map"));
  // The scene that a game's levels inherit from.
  EXPECT_TRUE(game_pack(scene_4(layer_node("Walls", ""))).levels.empty());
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
  EXPECT_THAT(level_doubts(pack), StartsWith("guess: the tile set \"res://gone.tres\""));
}

TEST(Godot, AnEditAsksForAnExport) {
  const Pack pack = game_pack(scene_4(layer_node("Walls", kWallsBase64)));
  EXPECT_EQ(with_board(pack, {"#####", "#@$.#", "#####"}).error().kind, ErrorKind::ExportOnly);
}

}  // namespace
}  // namespace sokoscope
