#include <gmock/gmock.h>

#include "core/edit/outline.h"
#include "core/edit/pack_draft.h"
#include "core/edit/paint.h"
#include "core/edit/renumber.h"
#include "core/edit/transform.h"
#include "core/format/moves/moves.h"
#include "core/model/limits.h"
#include "core/model/rules.h"
#include "tests/support/boards.h"

namespace sokoscope {
namespace {

Grid stroke(std::string_view picture, const std::vector<Cell>& cells, Brush brush) {
  return painted(grid_from(picture), cells, brush);
}

TEST(Paint, PiecesKeepTheirGoalsAndGoalsTheirPieces) {
  const std::vector<Cell> row = line_cells({0, -1}, {0, 9});
  EXPECT_EQ(stroke("# .@", row, Brush::Box), grid_from("$$*$"));
  EXPECT_EQ(stroke("#$@ ", row, Brush::Goal), grid_from(".*+."));
  EXPECT_EQ(stroke("#*+.", row, Brush::Floor), grid_from("----"));
  EXPECT_EQ(stroke("+  .", row, Brush::Player), grid_from(".  +"));
}

TEST(Paint, ACellThatComesTwiceIsErasedOnce) {
  EXPECT_EQ(stroke("*#", {{0, 0}, {0, 1}, {0, 0}}, Brush::Erase), grid_from(".-"));
}

TEST(Paint, ALineHasNoGapInAnyDirection) {
  for (const Cell end : rectangle_cells({{-4, -4}, 9, 9}, Fill::Solid)) {
    const std::vector<Cell> cells = line_cells({0, 0}, end);
    ASSERT_EQ(std::ssize(cells), std::abs(end.row) + std::abs(end.column) + 1);
    EXPECT_EQ(cells.back(), end);
  }
}

TEST(Paint, AnOutlineIsHollow) {
  EXPECT_EQ(painted(Grid(3, 4), rectangle_cells(Region::spanning({2, 3}, {0, 0}), Fill::Outline),
                    Brush::Wall),
            grid_from("####\n#  #\n####"));
  EXPECT_EQ(rectangle_cells({{0, 0}, 3, 1}, Fill::Outline).size(), 3);
}

TEST(Region, PastingGrowsTheGridAndReplacesThePlayer) {
  const Grown grown = pasted(grid_from("#+#"), grid_from("@$"), {-1, -1});
  EXPECT_EQ(grown.grid, grid_from("@$\n #.#"));
  EXPECT_EQ(grown.shift, (Cell{1, 1}));
}

TEST(Region, AMoveLeavesFloorAndTakesNothingFromOffTheGrid) {
  EXPECT_EQ(moved(grid_from("$.###"), {{0, -1}, 1, 3}, {0, 2}).grid, grid_from("  #$."));
}

TEST(Region, GrowthStopsAtTheLimit) {
  EXPECT_EQ(grown_to_hold(Grid(2, 2), {{0, -600}, 1, 5'000}).grid.width(), kMaxSide);
}

TEST(Outline, AnOpenLevelIsWalledInAndAClosedOneLeftAlone) {
  const Grid closed = grid_from("#####\n#@$.#\n#####");
  EXPECT_EQ(walled_in(grid_from("@$.")).grid, closed);
  EXPECT_EQ(walled_in(closed).grid, closed);
  EXPECT_EQ(walled_in(grid_from("####\n#@$.\n####")).grid, closed);
  EXPECT_EQ(cropped(closed.window({-2, -1}, 9, 9)), closed);
}

TEST(Transform, SolutionsStillSolve) {
  const Level level{.grid = grid_from("######\n#@$ -#\n#  . #\n######").window({-1, 0}, 5, 6),
                    .lists = {{"Solution", "d2(ud)uRr*"}, {"Words", "Down UP right"}}};
  for (const Transform transform : {Transform::RotateRight, Transform::RotateLeft,
                                    Transform::MirrorLeftRight, Transform::MirrorUpDown}) {
    const Level turned = transformed(level, transform);
    for (const std::size_t list : {0, 1}) {
      const Puzzle one(level.grid);
      const Puzzle other(turned.grid);
      const Playback played = play(one.board, one.start, parse_moves(level.lists[list])->moves);
      const Playback again = play(other.board, other.start, parse_moves(turned.lists[list])->moves);
      EXPECT_EQ(other.board.grid_of(again.end),
                transformed(one.board.grid_of(played.end), transform));
    }
  }
  EXPECT_THAT(transformed(level, Transform::RotateRight).lists,
              testing::ElementsAre(MoveList{"Solution", "l2(rl)rDd*"},
                                   MoveList{"Words", "Left RIGHT down"}));
}

TEST(PackDraft, EveryEditIsUndoneAndRedone) {
  const std::vector<Level> start{new_level("a"), new_level("b"), new_level("c")};
  PackDraft draft(start);
  EXPECT_EQ(draft.apply(MoveLevel{0, 2}), 2);
  EXPECT_EQ(draft.apply(RemoveLevel{2}), 1);
  EXPECT_EQ(draft.apply(InsertLevel{0, duplicate_of(draft, 0)}), 0);
  EXPECT_EQ(draft.apply(ReplaceLevel{2, new_level("d")}), 2);
  const std::vector<Level> end{new_level("b (copy)"), new_level("b"), new_level("d")};
  EXPECT_EQ(copy_levels(draft.entries()), end);
  EXPECT_EQ(duplicate_of(draft, 1).title, "b (copy 2)");
  while (draft.undo()) EXPECT_TRUE(draft.can_redo());
  EXPECT_EQ(copy_levels(draft.entries()), start);
  EXPECT_FALSE(draft.is_modified());
  while (draft.redo()) EXPECT_TRUE(draft.is_modified());
  EXPECT_EQ(copy_levels(draft.entries()), end);
}

TEST(PackDraft, LevelsKeepTheirKeysAndAreSharedUntilEdited) {
  const auto pack = std::make_shared<const Collection>(
      Collection{.levels = {new_level("a"), new_level("b"), new_level("c")}});
  PackDraft draft(pack);
  const int key = draft.entries()[0].key;
  draft.apply(ReplaceLevel{0, new_level("d")});
  draft.apply(MoveLevel{0, 2});
  EXPECT_EQ(draft.index_of(key), 2);
  EXPECT_EQ(&draft.level(0), &pack->levels[1]);
  draft.apply(RemoveLevel{2});
  EXPECT_EQ(draft.index_of(key), std::nullopt);
  draft.undo();
  EXPECT_EQ(draft.index_of(key), 2);
}

TEST(PackDraft, ArrangingAndRetitlingAreOneUndoEach) {
  PackDraft draft({new_level("a"), new_level("b"), new_level("c")});
  const std::vector<DraftLevel> old = draft.entries();
  EXPECT_EQ(draft.apply(ArrangeLevels{old}), std::nullopt);
  EXPECT_EQ(draft.apply(ArrangeLevels{{old[2], {-1, old[1].level}, old[0]}, 0, 2}), 2);
  EXPECT_EQ(draft.index_of(old[1].key), std::nullopt);
  draft.apply(ReplaceTexts{{"Title"}});
  EXPECT_EQ(draft.texts().title, "Title");
  draft.undo();
  EXPECT_EQ(draft.texts(), PackTexts{});
  EXPECT_EQ(draft.undo(), 0);
  EXPECT_EQ(draft.entries(), old);
}

TEST(Renumbering, ChangesOnlyTitlesThatAreNumbered) {
  const std::vector<std::pair<std::string, std::string>> titles{{"Level 9", "Level 1"},
                                                                {"9", "2"},
                                                                {"9. Cellar", "3. Cellar"},
                                                                {"009 - Attic", "004 - Attic"},
                                                                {"Cave 2", "Cave 5"},
                                                                {"Cave 1", "Cave 6"},
                                                                {"9 Boxes", "9 Boxes"},
                                                                {"Catch 22", "Catch 22"},
                                                                {"2-1", "2-1"},
                                                                {"", ""}};
  std::vector<Level> levels;
  levels.reserve(titles.size());
  for (const auto& title : titles) levels.push_back(new_level(title.first));
  const std::vector<DraftLevel> after = renumbered(PackDraft(levels).entries());
  for (std::size_t index = 0; index < titles.size(); ++index)
    EXPECT_EQ(after[index].level->title, titles[index].second);
}

TEST(PackDraft, UndoStepsReferToTheSavedText) {
  PackDraft draft({Level{.title = "a", .source = {0}}, Level{.title = "b", .source = {1}}});
  draft.apply(ReplaceLevel{1, Level{.title = "c", .source = {1}}});
  draft.apply(RemoveLevel{0});
  draft.mark_saved(
      std::make_shared<Collection>(Collection{.levels = {{.title = "c", .source = {0}}}}));
  while (draft.undo()) EXPECT_TRUE(draft.is_modified());
  EXPECT_EQ(draft.level(0).source.index, -1);
  EXPECT_EQ(draft.level(1).source.index, 0);
  EXPECT_EQ(draft.level(1).title, "b");
}

TEST(PackDraft, AnEditThatChangesNothingIsNoUndo) {
  PackDraft draft({new_level("a")});
  EXPECT_EQ(draft.apply(ReplaceLevel{0, new_level("a")}), std::nullopt);
  EXPECT_EQ(draft.apply(RemoveLevel{1}), std::nullopt);
  EXPECT_FALSE(draft.can_undo());
}

TEST(PackDraft, AnotherEditInPlaceOfTheSavedOneIsAChange) {
  PackDraft draft({new_level("a")});
  draft.apply(ReplaceLevel{0, new_level("saved")});
  draft.mark_saved(std::make_shared<Collection>(Collection{.levels = {new_level("saved")}}));
  draft.undo();
  draft.apply(ReplaceLevel{0, new_level("other")});
  EXPECT_TRUE(draft.is_modified());
}

}  // namespace
}  // namespace sokoscope
