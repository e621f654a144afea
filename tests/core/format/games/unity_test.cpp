#include "core/format/unity/unity.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/core/format/games/game_files.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

const Rows kYard{"######", "#@ $.#", "# #  #", "######"};

struct UnityAt {
  double x = 0;
  double y = 0;
  double z = 0;
};

/// Writes a scene or a prefab. An object's transform has the ID after its own.
struct UnityText {
  std::string text = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
  int last_id = 0;

  using At = UnityAt;

  int add(std::string_view type, std::string_view fields, std::string_view mark = "") {
    text += fmt::format("--- !u!1 &{}{}\n{}:\n{}", ++last_id, mark, type, fields);
    return last_id;
  }

  /// Gives the ID of its transform.
  int object(std::string_view name, At at, int parent = 0, std::string_view own = "",
             std::string_view of_transform = "") {
    const int id = add("GameObject", fmt::format("  m_Name: {}\n{}", name, own));
    return add("Transform",
               fmt::format("  m_GameObject: {{fileID: {}}}\n  m_Father: {{fileID: {}}}\n"
                           "  m_LocalPosition: {{x: {}, y: {}, z: {}}}\n{}",
                           id, parent, at.x, at.y, at.z, of_transform));
  }

  void attach(int transform, std::string_view type, std::string_view fields = "") {
    add(type, fmt::format("  m_GameObject: {{fileID: {}}}\n{}", transform - 1, fields));
  }

  /// A prefab's GUID is its name here.
  int instance(std::string_view prefab, At at, int parent = 0, std::string_view more = "") {
    last_id |= 63;  // IDs within prefabs are combined with this one, and must stay distinct
    return add("PrefabInstance",
               fmt::format("  m_SourcePrefab: {{fileID: 1, guid: {}}}\n  m_Modification:\n"
                           "    m_TransformParent: {{fileID: {}}}\n    m_Modifications:\n{}{}{}{}",
                           prefab, parent, change(2, "m_LocalPosition.x", at.x),
                           change(2, "m_LocalPosition.y", at.y),
                           change(2, "m_LocalPosition.z", at.z), more));
  }

  template <typename Value>
  static std::string change(int target, std::string_view path, Value value) {
    return fmt::format("    - target: {{fileID: {}}}\n      propertyPath: {}\n      value: {}\n",
                       target, path, value);
  }

  /// The prefabs for `symbols` of "#@$.", with steps of `across` and `down`.
  void lay(const Rows& rows, At across = {1}, At down = {0, -1}, int parent = 0,
           std::string_view symbols = "#@$.") {
    const std::map<char, std::string> prefabs{
        {'#', "Wall"}, {'@', "Player"}, {'$', "Crate"}, {'.', "Goal"}};
    for (int row = 0; row < std::ssize(rows); ++row) {
      for (int column = 0; column < std::ssize(rows[row]); ++column) {
        if (symbols.find(rows[row][column]) == std::string_view::npos) continue;
        instance(prefabs.at(rows[row][column]),
                 {column * across.x + row * down.x, column * across.y + row * down.y,
                  column * across.z + row * down.z},
                 parent);
      }
    }
  }
};

std::string unity_prefab(std::string_view name, std::string_view own = "") {
  UnityText prefab;
  prefab.attach(prefab.object(name, {}, 0, own), "SpriteRenderer");
  return prefab.text;
}

ReadOptions in_unity_project(NamedTexts files = {}, std::string_view legend = {}) {
  for (const std::string name : {"Wall", "Player", "Crate", "Goal", "Bush", "Crate Slot", "Coin"}) {
    files.emplace(name + ".prefab", unity_prefab(name));
  }
  ReadOptions options = reading_with(legend, files);
  options.find_asset = [files](std::string_view guid) {
    const auto file = files.lower_bound(std::string(guid) + '.');
    const bool is_there = file != files.end() && file->first.starts_with(std::string(guid) + '.');
    return is_there ? file->first : "";
  };
  return options;
}

void expect_sure_yard(const UnityText& scene, const ReadOptions& options = in_unity_project()) {
  const Pack pack = game_pack(scene.text, options);
  ASSERT_EQ(pack.levels.size(), 1U) << pack.why_empty.message;
  EXPECT_EQ(pack.levels[0].grid.rows(), kYard);
  EXPECT_EQ(level_doubts(pack), "");
}

TEST(Unity, ReadsEitherPlaneWithAnyStepAndPhase) {
  for (const bool is_flat : {true, false}) {
    for (const double step : {0.32, 1.0, 2.5}) {
      UnityText scene;
      const int parent = scene.object("Room", {7.13, -3.5, 0.77});
      scene.lay(kYard, {step}, {0, is_flat ? -step : 0, is_flat ? 0 : -step}, parent);
      expect_sure_yard(scene);
    }
  }
  UnityText oblong;
  oblong.lay(kYard, {1}, {0, -0.8});
  expect_sure_yard(oblong);
}

TEST(Unity, ParentsMoveTurnAndScale) {
  UnityText scene;
  const int walls = scene.object("Frame", {5, 0}, 0, "",
                                 "  m_LocalRotation: {x: 0, y: 0, z: 1, w: 0}\n"
                                 "  m_LocalScale: {x: 2, y: 2, z: 1}\n");
  scene.lay(kYard, {-0.5}, {0, 0.5}, walls, "#");
  scene.lay(kYard, {1}, {0, -1}, scene.object("Pieces", {5, 0}), "@$.");
  expect_sure_yard(scene);
}

TEST(Unity, OnlyThePlayerMayStandOffItsCell) {
  UnityText scene;
  scene.lay(kYard, {1}, {0, -1}, 0, "#$.");
  scene.instance("Player", {1.1, -0.6});
  expect_sure_yard(scene);
  scene.instance("Crate", {3.5, -2});
  EXPECT_THAT(level_doubts(scene.text, in_unity_project()), HasSubstr("stands between cells"));
}

TEST(Unity, NamesGoByTagPrefabAndParentBeforeTheInstance) {
  UnityText scene;
  scene.lay({"######", "#@   #", "#    #", "######"});
  scene.instance("Bush", {2, -2}, scene.object("Walls", {}));
  scene.instance("Crate Slot", {4, -1});
  scene.instance("Cube", {3, -1}, 0, UnityText::change(1, "m_Name", "Wall (3)"));
  expect_sure_yard(
      scene, in_unity_project({{"Cube.prefab", unity_prefab("Cube", "  m_TagString: Box\n")}}));
}

TEST(Unity, LeavesOutWhatIsInactiveOrInTheInterface) {
  UnityText scene;
  scene.lay(kYard);
  scene.instance("Crate", {2, -1}, 0, UnityText::change(1, "m_IsActive", 0));
  scene.instance("Wall", {3, -2}, scene.object("Old", {}, 0, "  m_IsActive: 0\n"));
  const int canvas = scene.add("GameObject", "  m_Name: Canvas\n") + 1;
  scene.attach(canvas, "RectTransform");
  scene.instance("Goal", {4, -2}, canvas);
  expect_sure_yard(scene);
}

TEST(Unity, OverridesReachPrefabsInPrefabs) {
  UnityText room;
  const int root = room.object("Room", {});
  room.lay(kYard, {1}, {0, -1}, root, "#@.");
  const int crate = room.instance("Crate", {2, -1}, root);
  UnityText scene;
  scene.instance("Room", {10, 10}, 0, UnityText::change(crate ^ 2, "m_LocalPosition.x", 3));
  expect_sure_yard(scene, in_unity_project({{"Room.prefab", room.text}}));
}

TEST(Unity, AnObjectCanHangUnderAnInstance) {
  UnityText anchor;
  anchor.object("Anchor", {});
  UnityText scene;
  scene.lay(kYard, {1}, {0, -1}, 0, "#@.");
  const int instance = scene.instance("Anchor", {2, 0});
  const int stripped = scene.add(
      "Transform",
      fmt::format(
          "  m_CorrespondingSourceObject: {{fileID: 2}}\n  m_PrefabInstance: {{fileID: {}}}\n",
          instance),
      " stripped");
  scene.instance("Crate", {1, -1}, stripped);
  expect_sure_yard(scene, in_unity_project({{"Anchor.prefab", anchor.text}}));
}

TEST(Unity, AStretchedWallCoversItsCells) {
  UnityText scene;
  scene.lay({"######", "#@ $.#", "# #  #"});
  scene.attach(scene.object("South Wall", {2.5, -3}), "BoxCollider2D", "  m_Size: {x: 6, y: 1}\n");
  expect_sure_yard(scene);
}

TEST(Unity, AThinWallAtTheEdgeStandsOnTheCellsBeyond) {
  UnityText scene;
  scene.lay({"######", "#@ $.#", "# #  #"});
  scene.attach(scene.object("Wall", {2.5, -2.6}), "BoxCollider2D", "  m_Size: {x: 6, y: 0.2}\n");
  expect_sure_yard(scene);
  scene.attach(scene.object("Wall", {3.5, -1.5}), "BoxCollider2D", "  m_Size: {x: 0.1, y: 2}\n");
  EXPECT_THAT(level_doubts(scene.text, in_unity_project()), HasSubstr("does not fill"));
}

TEST(Unity, BlocksAndFinishesArePiecesOnlyWhereTheirNumbersAgree) {
  UnityText scene;
  scene.lay(kYard, {1}, {0, -1}, 0, "#@");
  scene.attach(scene.object("Block", {3, -1}, 0, "  m_TagString: Block\n"), "BoxCollider2D");
  scene.instance("Finish", {4, -1});
  const ReadOptions options = in_unity_project({{"Finish.prefab", unity_prefab("Finish")}});
  expect_sure_yard(scene, options);
  scene.instance("Finish", {4, -2});
  EXPECT_EQ(game_pack(scene.text, options).levels.at(0).grid.count(kUnknown), 3);
}

TEST(Unity, ReadsTileMapsAndPointsAtTheirTiles) {
  UnityText scene;
  const int grid = scene.object("Grid", {-0.25, -0.25});
  scene.attach(grid, "Grid", "  m_CellSize: {x: 0.5, y: 0.5, z: 0}\n");
  std::string tiles = "  m_TileAssetArray:\n  - m_Data: {fileID: 1, guid: stone_04}\n  m_Tiles:\n";
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 6; ++column) {
      if (kYard[row][column] != '#') continue;
      tiles += fmt::format("  - first: {{x: {}, y: {}}}\n    second: {{m_TileIndex: 0}}\n", column,
                           -row);
    }
  }
  const int map = scene.object("Tilemap", {}, grid);
  scene.attach(map, "Tilemap", tiles);
  scene.attach(map, "TilemapCollider2D");
  scene.lay(kYard, {0.5}, {0, -0.5}, 0, "@$.");
  const ReadOptions options = in_unity_project({{"stone_04.asset", UnityText().text}});
  expect_sure_yard(scene, options);
  EXPECT_EQ(written_at(game_pack(scene.text, options), {2, 2}), "first: {x: 2, y: -2}");
}

TEST(Unity, NeverPassesWhatItDoesNotKnow) {
  for (const char* prefab : {"Coin", "Bush", "lost"}) {
    UnityText scene;
    scene.lay(kYard);
    scene.instance(prefab, {3, -2});
    const Level level = game_pack(scene.text, in_unity_project()).levels.at(0);
    EXPECT_TRUE(level.is_in_doubt() || level.grid.count(kUnknown) == 1) << prefab;
  }
  UnityText scene;
  scene.lay(kYard);
  scene.instance("Bush", {3, -2});
  expect_sure_yard(scene, in_unity_project({}, "floor=Bush"));
  scene.attach(scene.object("Rules", {}), "MonoBehaviour",
               "  m_Script: {fileID: 1, guid: Rules}\n  maxMoves: 20\n  undoKey: 122\n");
  const std::string doubts =
      level_doubts(scene.text, in_unity_project({{"Rules.cs", ""}}, "floor=Bush"));
  EXPECT_THAT(doubts, HasSubstr("maxMoves"));
  EXPECT_THAT(doubts, testing::Not(HasSubstr("undoKey")));
}

TEST(Unity, EachGroupWithAPlayerIsALevel) {
  UnityText scene;
  scene.lay(kHall, {1}, {0, -1}, scene.object("Level 10", {}, 0, "  m_IsActive: 0\n"));
  scene.lay(kYard, {1}, {0, -1}, scene.object("Level 9", {}));
  const Pack pack = game_pack(scene.text, in_unity_project());
  ASSERT_EQ(pack.levels.size(), 2U);
  EXPECT_EQ(pack.levels[0].title, "Level 9");
  EXPECT_EQ(pack.levels[0].grid.rows(), kYard);
  EXPECT_EQ(pack.levels[1].grid.rows(), kHall);
}

std::string unity_script(std::string_view fields) {
  UnityText asset;
  asset.add("MonoBehaviour", fmt::format("  m_Name: First\n  m_Enabled: 1\n{}", fields));
  return asset.text;
}

TEST(Unity, ReadsRowsInAScriptsFields) {
  const Pack pack =
      game_pack(unity_script("  rows:\n  - '#######'\n  - '#@ $ .#'\n  - '#######'\n"));
  EXPECT_EQ(pack.levels.at(0).grid.rows(), kHall);
  EXPECT_EQ(pack.levels[0].title, "First");
  EXPECT_EQ(written_at(pack, {1, 3}), "$ .#'");
  EXPECT_EQ(first_board(unity_script("  layout: '#######\n\n    #@ $ .#\n\n    #######'\n")),
            kHall);
}

TEST(Unity, UnpacksArraysOfNumbers) {
  const ReadOptions options = reading_with(kExampleLegend);
  for (const std::string padding : {"000000", ""}) {
    std::string cells;
    for (const char c : std::string("111111112030411111111")) (cells += {'0', c}) += padding;
    EXPECT_EQ(
        first_board(
            unity_script("  <Width>k__BackingField: 7\n  m_Height: 3\n  cells: " + cells + '\n'),
            options),
        kHall);
  }
  EXPECT_EQ(first_board(unity_script("  rows:\n  - 1111111\n  - 1203041\n  - 1111111\n"), options),
            kHall);
}

TEST(Unity, ReadsListsOfPositions) {
  const Pack pack = game_pack(
      unity_script("  gridSize: {x: 5, y: 4}\n  boxes:\n  - {x: 1, y: 1}\n  goals:\n"
                   "  - {x: 3, y: 2}\n  playerStart: {x: 0, y: 1}\n  boxPrefab: {fileID: 5}\n"));
  const Grid& grid = pack.levels.at(0).grid;
  ASSERT_EQ(grid.count(kBox), 1);
  EXPECT_EQ(written_at(pack, grid.find(kBox)[0]), "{x: 1, y: 1}");
}

TEST(Unity, SaysWhyAFileHasNoLevel) {
  UnityText menu;
  menu.attach(menu.object("Main Camera", {}), "Camera");
  EXPECT_THAT(game_pack(menu.text).why_empty.message, HasSubstr("no grid"));
  UnityText loose;
  loose.instance("Player", {0.1, 0.4});
  for (const double at : {1.37, 2.81, 4.55}) {
    loose.instance("Crate", {at, at * 2.3});
    loose.instance("Goal", {-at, at * 1.7});
  }
  EXPECT_THAT(refusal_of(loose.text, in_unity_project()).message, HasSubstr("no grid"));
  const Error broken = refusal_of(unity_script("  é: {x: 1\n  b: 2\n"));
  EXPECT_THAT(broken.message, HasSubstr("not valid YAML"));
  EXPECT_EQ(broken.place.line, 8);
  EXPECT_THAT(refusal_of(menu.text + "<<<<<<< HEAD\n").message, HasSubstr("merge conflict"));
}

TEST(Unity, PrefabsThatMultiplyOrHoldThemselvesEnd) {
  NamedTexts files;
  for (int depth = 0; depth < 20; ++depth) {
    UnityText prefab;
    for (int copy = 0; copy < 9; ++copy) prefab.instance(fmt::format("p{}", depth + 1), {});
    if (depth == 19) prefab.instance("p0", {});
    files[fmt::format("p{}.prefab", depth)] = prefab.text;
  }
  UnityText scene;
  scene.instance("p0", {});
  EXPECT_EQ(refusal_of(scene.text, in_unity_project(files)).kind, ErrorKind::OverLimit);
}

TEST(Unity, APrefabWithoutAPlayerIsAPartOfALevel) {
  UnityText room;
  room.lay(kYard, {1}, {0, -1}, 0, "#.");
  room.attach(room.object("MoveBlock", {3, -1}), "SpriteRenderer");
  ReadOptions options = in_unity_project();
  options.file_name = "Room.prefab";
  EXPECT_THAT(game_pack(room.text, options).why_empty.message, HasSubstr("no player"));
  room.lay(kYard, {1}, {0, -1}, 0, "@");
  expect_sure_yard(room, options);
}

TEST(Unity, IsReadOnly) {
  UnityText scene;
  scene.lay(kYard);
  EXPECT_EQ(with_board(game_pack(scene.text, in_unity_project()), kHall).error().kind,
            ErrorKind::ExportOnly);
}

}  // namespace
}  // namespace sokoscope
