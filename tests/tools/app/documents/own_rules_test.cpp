#include <gmock/gmock.h>

#include "tests/support/boards.h"
#include "tests/support/packs.h"
#include "tests/support/scratch.h"
#include "tools/app/check/fix_files.h"
#include "tools/app/documents/open.h"
#include "tools/app/documents/save.h"
#include "tools/app/project/project_settings.h"
#include "tools/app/store/records.h"
#include "tools/app/store/recovery.h"

namespace sokoscope {
namespace {

const std::string kHoleLane = "#########\n#@$O $ .#\n#########\n";
const LoadOptions kHoleGame{.legend = *Legend::parse("hole=O"), .rules = "win=all-goals"};

Grid hole_lane() { return grid_from(kHoleLane, "hole=O", "win=all-goals"); }

TEST(OwnRules, StoringASolutionStatesWhatTheFlagsSaid) {
  const Scratch scratch;
  const LevelFile file = *load_file(scratch.write("a.txt", kHoleLane), kHoleGame);
  std::vector<Level> levels = file.pack->levels;
  levels[0].lists.push_back({"Solution", "RrrRR"});
  ASSERT_TRUE(save_file(file, levels));
  EXPECT_EQ(load_file(scratch / "a.txt")->pack->levels, levels);
}

TEST(OwnRules, ABareTextFileGetsNoLineThatTheEditDoesNotNeed) {
  const Scratch scratch;
  const LevelFile file = *load_file(scratch.write("a.txt", kHoleLane), kHoleGame);
  std::vector<Level> levels = file.pack->levels;
  levels[0].grid[{1, 4}] = kHole;
  const Result<SavedFile> saved = save_file(file, levels);
  ASSERT_TRUE(saved);
  EXPECT_EQ(scratch.read("a.txt"), "#########\n#@$OO$ .#\n#########\n");
  levels[0].grid.rules.win = WinRule::Exact;
  EXPECT_EQ(save_file(saved->file, levels)->file.pack->levels, levels);
  EXPECT_EQ(load_file(scratch / "a.txt")->pack->levels, levels);
}

TEST(OwnRules, ACopyCarriesThoseOfTheProject) {
  const Scratch scratch;
  scratch.write("game/sokoscope.toml", "legend = 'hole=O'\n[game]\nwin = 'all-goals'\n");
  const LevelFile file = *load_file(scratch.write("game/a.txt", kHoleLane));
  for (const char* name : {"b.txt", "b.sok", "b.way"}) {
    ASSERT_TRUE(save_file_as(file, file.pack->levels, scratch / name)) << name;
    EXPECT_EQ(load_file(scratch / name)->pack->levels.at(0).grid, hole_lane()) << name;
  }
  std::vector<Level> levels = file.pack->levels;
  levels[0].grid.rules = {};
  ASSERT_TRUE(save_file_as(file, levels, scratch / "game/c.way"));
  EXPECT_EQ(load_file(scratch / "game/c.way")->pack->levels.at(0).grid.rules, Ruleset());
}

TEST(OwnRules, SettingsNameWhatIsWrong) {
  EXPECT_EQ(parse_project_settings("[game]\npush = 2")->rules, "push=2");
  for (const auto& [text, hint] :
       {std::pair("[game]\nwin = 'most'", "all-goals"), std::pair("win = 'all-goals'", "[game]"),
        std::pair("[rules]\npush = 'any'", "[game]"),
        std::pair("[game]\nlegend = 'hole=O'", "before")}) {
    EXPECT_THAT(parse_project_settings(text).error().message, testing::HasSubstr(hint));
  }
}

TEST(OwnRules, ATildeThatTheShellExpandedIsNamed) {
  EXPECT_THAT(LoadOptions().set_legend("ice=/home/ann").error().message, testing::HasSubstr("~"));
  EXPECT_TRUE(LoadOptions().set_legend("ice=/"));
}

TEST(OwnRules, AReplayGoesToTheLevelWithItsRules) {
  const auto owner = [](const std::string& line) {
    const FileSet files(
        {*file_from_text("a.sok", kRoom + "Rules: push=2\n\n" + kRoom + "Rules: push=3\n"),
         *file_from_text("a.way", ":: way 1\n\n" + kRoom + line + "\nSnapshot\nr\n")});
    return files.owner_of(1).value_or(LevelId{0, -1}).index;
  };
  EXPECT_EQ(owner("Rules: push=3\n"), 1);
  EXPECT_EQ(owner("Rules: push=4\n"), -1);
  EXPECT_EQ(owner(""), 0);
}

TEST(OwnRules, ATestersFileFindsItsLevel) {
  const std::string level = kHoleLane + "Rules: win=all-goals\nLegend: hole=O\n";
  const FileSet files(
      {*file_from_text("a.txt", kHoleLane + "Legend: ice=O\n\n" + level),
       *file_from_text("t.sok", ":: playtest 1\n\n" + level + "Tester: Ann\n\nAttempt 1\nR\n")});
  EXPECT_EQ(files.owner_of(1), (LevelId{0, 1}));
}

TEST(OwnRules, RepairsKeepKindsAndLines) {
  const Scratch scratch;
  const std::string lines = "Rules: win=all-goals\nLegend: hole=H,box:red=r\n\n";
  FileSet files({*load_file(scratch.write("a.sok", lines + "#########\n#@rH-$-.#\n#### ####\n"))});
  FixPlan plan = plan_fixes(files, {}, true);
  apply_fixes(plan, files);
  EXPECT_EQ(scratch.read("a.sok"), lines + "#########\n#@rH $ .#\n#### ####\n   ###   \n");
}

TEST(OwnRules, RecordsAreKeyedByBoardAndRules) {
  const std::string stored = "#######\n#     #\n#@$ . #\n#     #\n#######";
  constexpr BoardKey kStoredKey = 0x45921df6d66c5c19;  // its folder in store/version-1
  EXPECT_EQ(board_key(grid_from(stored)), kStoredKey);
  EXPECT_EQ(board_key(grid_from(stored, "", "win=all-goals,edge=wall")), kStoredKey);
  EXPECT_NE(board_key(grid_from(kRoom, "", "push=2")), board_key(grid_from(kRoom)));
  EXPECT_NE(board_key(grid_from("@$.-", "", "edge=wall")),
            board_key(grid_from("@$.--", "", "edge=wall")));
  EXPECT_NE(board_key(grid_from(kHoleLane, "box:a=O")), board_key(grid_from(kHoleLane, "box:b=O")));
  EXPECT_EQ(board_key(grid_from(kHoleLane, "box:a=X,box:b=O")),
            board_key(grid_from(kHoleLane, "box:b=O")));
  const Scratch scratch;
  ASSERT_TRUE(Records(scratch.path()).add({hole_lane()}, {moves_from("rrrrr")}));
  EXPECT_EQ(Records(scratch.path()).progress(board_key(hole_lane())), Progress::Solved);
}

TEST(OwnRules, OutlastACrash) {
  const Scratch scratch;
  UnsavedPack pack{.path = "new", .rules = "push=2"};
  for (std::uint32_t seed = 0; seed < 30; ++seed)
    pack.levels.push_back({random_room_with_mechanics(seed)});
  ASSERT_TRUE(Recovery(scratch.path()).keep(pack));
  const UnsavedPack found = Recovery(scratch.path()).recover().value.at(0);
  EXPECT_EQ(found.levels, pack.levels);
  EXPECT_EQ(found.rules, pack.rules);
}

}  // namespace
}  // namespace sokoscope
