#include "core/format/moves/saved_game.h"

#include <gtest/gtest.h>

#include "core/format/write.h"
#include "tests/support/boards.h"

namespace sokoscope {
namespace {

Level level_with_lists(std::vector<MoveList> lists) {
  return {.grid = grid_from("#######\n#     #\n#@ $ .#\n#######"), .lists = std::move(lists)};
}

TEST(SavedGame, BranchesBookmarksAndCursorSurviveAWay) {
  const Level level = level_with_lists({{"Solution", "r2R"}, {"Astray", "ur*uuld"}});
  History history = *history_of(level);
  history.set_bookmark(1, {1, "12 steps", "Why here?\n\n#@$.#\nTitle: rRR"});
  const Pack read = *read_pack(write_way(with_history(level, history, CursorMark::InUnfinished)));
  const History again = *history_of(read.levels.at(0));
  ASSERT_EQ(again.branches().size(), 2U);
  EXPECT_EQ(again.branches()[0].line.lurd(), "rRR");
  EXPECT_EQ(again.branch().name, "Astray");
  EXPECT_EQ(again.line().lurd(), "uruuld");
  EXPECT_EQ(again.frame(), 2);
  EXPECT_EQ(again.branch().bookmarks,
            (std::vector<Bookmark>{{1, "12 steps", "Why here?\n\n#@$.#\nTitle: rRR"}}));
}

TEST(SavedGame, AnyBranchNameReadsBackAsOneList) {
  for (const char* name : {"dull", "###", "Title: x", "12", "; note", "up", "#@$.#", " ", "a: b"}) {
    const Level level = level_with_lists({{name, "ur"}, {"Solution", "rRR"}});
    const Result<Pack> read =
        read_pack(write_way(with_history(level, *history_of(level), CursorMark::Always)));
    ASSERT_TRUE(read && read->levels.size() == 1) << name;
    EXPECT_EQ(read->levels[0].grid, level.grid) << name;
    const History again = *history_of(read->levels[0]);
    EXPECT_EQ(again.branches().size(), 2U) << name;
    EXPECT_EQ(again.line().lurd(), "ur") << name;
  }
}

TEST(SavedGame, ListsThatCannotBePlayedStayAsWritten) {
  const Level level = level_with_lists({{"Backwards", "[ur]l"}, {"Solution", "rRR"}});
  const Level saved = with_history(level, *history_of(level), CursorMark::InUnfinished);
  EXPECT_EQ(saved.lists, (std::vector{level.lists[1], level.lists[0]}));
  EXPECT_FALSE(history_of(level_with_lists({level.lists[0]})));
}

}  // namespace
}  // namespace sokoscope
