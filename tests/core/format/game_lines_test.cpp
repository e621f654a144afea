#include <gmock/gmock.h>

#include "core/edit/paint.h"
#include "core/edit/transform.h"
#include "core/format/array/arrays.h"
#include "core/format/saving/pack_texts.h"
#include "core/format/slc/slc.h"
#include "core/model/region.h"
#include "core/text/strings.h"
#include "tests/support/boards.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

const std::string kWithO = "#######\n#@$O .#\n#######\n";

TEST(GameLines, AnUnknownSymbolDoesNotCutABoardWithoutWalls) {
  for (const char* rows : {"-@$.-\n--k--\n$----\n", "-@$.-\n-----\n$---x\n"}) {
    const Pack pack = pack_from(std::string("Rules: edge=wall\n\nIntro\n") + rows);
    EXPECT_EQ(pack.levels.at(0).title, "Intro");
    EXPECT_EQ(pack.levels[0].grid.height(), 3) << rows;
    EXPECT_EQ(pack.levels[0].source.strays.size(), 1U) << rows;
  }
  for (const char* rules : {"", "Rules: edge=wall\n\n"}) {
    const Pack pack = pack_from(rules + kCorridor + "\n$-@-x\n-k--.\n");
    EXPECT_EQ(pack.unread.size(), 1U) << rules;
  }
}

TEST(GameLines, HeadersThatStandApartAboveEachBoardAreThatBoards) {
  const Pack pack = pack_from("Title: one\nRules: push=any\n\n" + kCorridor +
                              "\nTitle: two\nRules: push=2\n\n" + kRoom);
  EXPECT_EQ(pack.levels.at(0).title, "one");
  EXPECT_EQ(pack.levels.at(0).grid.rules.text(), "push=any");
  EXPECT_EQ(pack.levels.at(1).title, "two");
  EXPECT_EQ(pack.levels.at(1).grid.rules.text(), "push=2");
}

TEST(GameLines, LinesInAnotherShapeLeaveTheLevelInDoubt) {
  for (const char* head : {"Rules = push=any", "Rules:\n  push=any", "Rules: push=2,\n  ice=boxes",
                           "Legend: _ = hole"}) {
    EXPECT_TRUE(pack_from(head + ("\n\n" + kCorridor)).levels.at(0).is_in_doubt()) << head;
  }
  EXPECT_FALSE(pack_from("Legend: # = wall, . = goal\n\n" + kCorridor).levels.at(0).is_in_doubt());
}

TEST(GameLines, EachKeyComesFromTheNearestSourceThatSetsIt) {
  const std::string text = "Rules: push=3,ice=boxes,win=all-boxes\n\n" + kCorridor +
                           "Rules: push=2, win=exact\n\n" + kRoom;
  const Pack pack =
      *read_pack(text, {.rules = "win=all-goals", .project_rules = "push=9,edge=wall"});
  EXPECT_EQ(pack.levels.at(0).grid.rules.text(), "win=all-goals,push=2,edge=wall,ice=boxes");
  EXPECT_EQ(pack.levels.at(1).grid.rules.text(), "win=all-goals,push=3,edge=wall,ice=boxes");
  EXPECT_EQ(pack.notes + pack.levels[0].notes, "");
}

TEST(GameLines, EachSymbolDoesToo) {
  const auto meanings = [](const std::string& text, const ReadOptions& options) {
    std::vector<Flags> flags;
    const Pack pack = *read_pack(text, options);
    flags.reserve(pack.levels.size());
    for (const Level& level : pack.levels) flags.push_back(level.grid[{1, 3}]);
    return flags;
  };
  const std::string levels = kWithO + "Legend: ice=O\n\n" + kWithO;
  const Legend hazard = *Legend::parse("hazard=O");
  EXPECT_THAT(meanings(levels, {}), testing::ElementsAre(kIce, kUnknown));
  EXPECT_THAT(meanings(levels, {.project_legend = hazard}), testing::ElementsAre(kIce, kHazard));
  EXPECT_THAT(meanings("Legend: hole=O\n\n" + levels, {.project_legend = hazard}),
              testing::ElementsAre(kIce, kHole));
  EXPECT_THAT(meanings(levels, {hazard}), testing::ElementsAre(kHazard, kHazard));
}

TEST(GameLines, ProseStaysANote) {
  for (const char* line :
       {"Rules: push every box onto a goal", "Rules: win = all boxes on their goals",
        "Rules: score = moves + pushes", "Rules:", "Legend: # = wall, @ = player",
        "Legend: wall = #, floor = space", "Legend: wall=#, man=@", "Legend: of the warehouse"}) {
    const Level level = pack_from(kCorridor + "Title: A\n" + line + '\n').levels.at(0);
    EXPECT_EQ(level.notes, line);
    EXPECT_EQ(level.grid, grid_from(kCorridor)) << line;
    EXPECT_THAT(level.source.doubts, IsEmpty()) << line;
  }
}

TEST(GameLines, AMistypedLineLeavesTheVerdictUnknown) {
  for (const char* line :
       {"Rules: win=most", "Rules: psuh=any", "Rules: push any", "Rules: all-goals",
        "Rules: win: all-goals", "Rules: win=all-goals push=any", "Rules: gravity=on",
        "Legend: hoel=O", "Legend: hole=., ise=~"}) {
    const Level level = pack_from(std::string(line) + "\n\n" + kWithO).levels.at(0);
    ASSERT_EQ(level.source.doubts.size(), 1) << line;
    EXPECT_EQ(level.source.doubts[0].place.line, 1);
  }
}

TEST(GameLines, MovesInTheLettersOfTheLegendAreNoRow) {
  const Level level =
      pack_from("Legend: box:red=r,goal:red=R\n\n######\n#@r R#\n######\nRR\n").levels.at(0);
  EXPECT_EQ(level.grid.height(), 3);
  EXPECT_EQ(level.lists.at(0).text, "RR");
}

TEST(WallEdge, ABoardNeedsNoWallsAndKeepsItsFloor) {
  const ReadOptions options{.rules = "edge=wall"};
  const Grid wanted = grid_from("-@-$.\n-----", "", "edge=wall");
  for (const char* text :
       {"-@-$.\n-----\n", R"([" @ $.", "     "])",
        "<LevelCollection><Level><L> @ $.</L><L>     </L></Level></LevelCollection>"}) {
    const Level level = read_pack(text, options)->levels.at(0);
    EXPECT_EQ(level.grid, wanted) << text;
    EXPECT_THAT(level.source.doubts, IsEmpty()) << text;
  }
  EXPECT_THAT(read_pack("  @ $ .\n  $   .\n", options)->levels.at(0).source.doubts.at(0).message,
              HasSubstr("spaces"));
}

Collection rooms_with_mechanics(std::uint32_t first) {
  Collection rooms;
  for (std::uint32_t seed = first; seed < first + 3; ++seed) {
    Grid grid = random_room_with_mechanics(seed);
    if (seed % 4 == 0) {
      grid = grid.window({1, 1}, grid.height() - 2, grid.width() - 2);
      grid.rules.edge = EdgeRule::Wall;
    }
    rooms.levels.push_back({cropped(grid), seed % 2 == 0 ? "Room" : ""});
  }
  return rooms;
}

TEST(GameLines, WhatIsWrittenOpensWithNoFlag) {
  for (std::uint32_t seed = 0; seed < 90; ++seed) {
    const Collection rooms = rooms_with_mechanics(seed);
    const Result<Written> written = write_levels(rooms, kSokFormat);
    ASSERT_TRUE(written) << written.error().message << rooms.levels[0];
    EXPECT_EQ(pack_from(written->text).levels, rooms.levels) << written->text;
    const Grid& grid = rooms.levels[0].grid;
    EXPECT_EQ(pack_from(write_way(rooms.levels[0])).levels.at(0).grid, grid);
    EXPECT_EQ(pack_from(board_text(grid)).levels.at(0).grid, grid);
  }
}

TEST(GameLines, AnyEditIsSavedWithTheLinesThatItNeeds) {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const Pack pack = pack_from(write_levels(rooms_with_mechanics(seed), kSokFormat)->text);
    std::vector<Level> levels = pack.levels;
    const Label label = *levels[0].grid.labels.add("left");
    levels[0].grid = painted(levels[0].grid, std::array{Cell{1, 2}}, Brush::Door, label);
    levels[1].grid.rules.push = levels[1].grid.rules.push == 1 ? 3 : 1;
    levels[2] = transformed(levels[2], Transform::RotateRight);
    std::swap(levels[0], levels[2]);
    levels.push_back({random_room_with_mechanics(seed + 7)});
    const Result<Written> written = rewrite_pack(pack, levels);
    ASSERT_TRUE(written) << written.error().message << pack.text;
    EXPECT_EQ(grids_of(pack_from(written->text)), grids_of({.levels = levels})) << written->text;
  }
}

TEST(GameLines, AnEditChangesOnlyWhatItMust) {
  const std::string text = "; One\r\n#######\r\n#@$H .#\r\n#######\r\n; Legend: hole=H\r\n";
  const Pack pack = pack_from(text);
  std::vector<Level> levels = pack.levels;
  levels[0].grid[{1, 4}] = kIce;
  EXPECT_EQ(rewrite_pack(pack, levels)->text,
            replaced(replaced(text, "H .", "H~."), "=H", "=H,ice=~"));
}

TEST(GameLines, OutlastANewTitleOfThePack) {
  const Pack pack = pack_from("Collection: Old\nRules: push=2\nLegend: ice=O\n\n" + kWithO);
  const Result<Pack> retitled = with_texts(pack, {.title = "New"});
  ASSERT_TRUE(retitled);
  EXPECT_EQ(retitled->text, replaced(pack.text, "Old", "New"));
}

TEST(GameLines, AFileThatCannotHoldTheGameIsNotWritten) {
  const Collection holes{.levels = {{grid_from(kWithO, "hole=O")}}};
  EXPECT_THAT(write_levels(holes, kSlcFormat).error().message, HasSubstr("hole"));
  EXPECT_EQ(write_levels(holes, kJsonFormat).error().suggestion, "hole=O");
  const Collection chains{.levels = {{grid_from(kRoom, "", "push=any")}}};
  EXPECT_THAT(write_levels(chains, kSlcFormat).error().message, HasSubstr("push=any"));
  for (const Format* format : {&kJsonFormat, &kCFormat}) {
    EXPECT_EQ(grids_of(pack_from(write_levels(chains, *format)->text)), grids_of(chains));
  }
  const Pack games = pack_from(replaced(kRoom, "#", "X"), "wall=X");
  std::vector<Level> levels = games.levels;
  levels[0].grid.rules.push = 2;
  EXPECT_EQ(rewrite_pack(games, levels).error().kind, ErrorKind::ExportOnly);
}

TEST(GameLines, OtherFormatsStateRulesToo) {
  const std::string board = R"("board": ["#####", "#@$.#", "#####"])";
  const Pack json = pack_from(R"({"levels": [{"rules": {"push": 2}, )" + board + "}, {" + board +
                              R"(}], "rules": "push=any,ice=boxes"})");
  EXPECT_EQ(json.levels.at(0).grid.rules.text(), "push=2,ice=boxes");
  EXPECT_EQ(json.levels.at(1).grid.rules.text(), "push=any,ice=boxes");
  EXPECT_TRUE(pack_from(R"({"rules": "win=most", )" + board + "}").levels.at(0).is_in_doubt());
  const Pack slc = pack_from(
      "<SokobanLevels><Description>Rules: push=2</Description><Level><L>#####</L><L>#@$.#</L>"
      "<L>#####</L></Level></SokobanLevels>");
  EXPECT_EQ(slc.levels.at(0).grid.rules.push, 2);
}

TEST(Brushes, KeepWhatCanShareTheCell) {
  Grid grid(1, 1);
  const auto paint = [&](Brush brush, Label label = 0) {
    grid = painted(grid, std::array{Cell{}}, brush, label);
    return kinds_text(grid[{}]);
  };
  paint(Brush::Ice);
  paint(Brush::Goal, 2);
  EXPECT_EQ(paint(Brush::Box, 1), "box:red+goal:blue+ice");
  EXPECT_EQ(paint(Brush::Plate), "box:red+plate+ice");
  EXPECT_EQ(paint(Brush::Erase), "plate+ice");
  EXPECT_EQ(paint(Brush::Hole), "hole");
  EXPECT_EQ(paint(Brush::Player), "player");
  EXPECT_EQ(paint(Brush::Hazard), "hazard");
}

TEST(Brushes, APasteKeepsTheNamesOfLabels) {
  const Grid grid =
      pasted(grid_from("a-", "door:one=a", "push=2"), grid_from("c", "door:two=c"), {0, 1}).grid;
  EXPECT_EQ(grid, grid_from("ac", "door:one=a,door:two=c", "push=2"));
}

}  // namespace
}  // namespace sokoscope
