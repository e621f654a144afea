#include <gmock/gmock.h>

#include <set>

#include "core/generate/new_level.h"
#include "core/generate/variants.h"
#include "core/lint/lint.h"
#include "core/model/rules.h"
#include "core/review/board_review.h"
#include "core/review/search/normal_form.h"
#include "tests/support/boards.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

const Grid kYard = grid_from(R"(
#######
#     #
# $#. #
# $ . #
#@   ##
######
)");

void expect_good_level(const Generated& level) {
  SCOPED_TRACE(testing::PrintToString(level.grid));
  const Puzzle puzzle(level.grid);
  EXPECT_TRUE(play(puzzle.board, puzzle.start, level.solution).solved);
  EXPECT_THAT(lint_level({.grid = level.grid}).findings, testing::IsEmpty());
  const BoardReview review =
      review_board(level.grid, {}, [] { return SolverLimits{.nodes = 20'000}; });
  EXPECT_THAT(review.idle_boxes, testing::IsEmpty());
  if (level.is_fewest && review.is_proven_fewest) {
    EXPECT_EQ(level.pushes, review.pushes);
  }
}

TEST(Generator, MakesWhatWasOrderedAndTheSameAgain) {
  for (const LevelOrder order : {LevelOrder{5, 3, 1}, {7, 3, 2}, {7, 6, 2}, {8, 9, 3}}) {
    const PulledStart start = new_level(order, 3, {.nodes = 8'000}).value();
    EXPECT_EQ(start.grid.width(), order.width);
    EXPECT_EQ(start.grid.height(), order.height);
    EXPECT_EQ(start.grid.count(kBox), order.boxes);
    EXPECT_EQ(new_level(order, 3, {.nodes = 8'000}).value().grid, start.grid);
    expect_good_level(finished(start));
  }
}

TEST(Generator, AimsAtAShareOfItsRange) {
  const LevelOrder by_pushes{.width = 7, .height = 7, .boxes = 2, .pushes = FigureRange{3, 9}};
  const LevelOrder by_figure{.width = 7, .height = 7, .boxes = 2, .difficulty = FigureRange{2, 4}};
  for (const double share : {0.0, 0.5, 1.0}) {
    const Generated pushed = finished(new_level(by_pushes, 1, {.nodes = 10'000}, share).value());
    expect_good_level(pushed);
    EXPECT_EQ(pushed.pushes, by_pushes.pushes->at(share));
    const Generated rated = finished(new_level(by_figure, 1, {.nodes = 100'000}, share).value());
    expect_good_level(rated);
    EXPECT_NEAR(rated.difficulty.value().figure, by_figure.difficulty->at(share), 0.3);
    EXPECT_TRUE(by_figure.difficulty->holds(rated.difficulty->figure));
  }
}

TEST(Generator, ReadsRangesAsPeopleTypeThem) {
  for (const char* const text : {"2..7.5", "2-7.5", " 2 – 7.5 ", "2 To 7.5"}) {
    EXPECT_EQ(parse_difficulty_range(text)->least, 2) << text;
    EXPECT_EQ(parse_difficulty_range(text)->most, 7.5) << text;
  }
  EXPECT_EQ(parse_difficulty_range("4")->most, 4.5);
  EXPECT_EQ(parse_push_range("4")->most, 4);
  for (const char* const text : {"", "..", "2..", "-3", "7..2", "1..2..3", "nan", "2...7", "1e99"})
    EXPECT_FALSE(parse_difficulty_range(text)) << text;
  EXPECT_FALSE(parse_push_range("2.5..7"));
}

TEST(Generator, GoesOnBestFirstInARoomThatItCannotExhaust) {
  Grid room(9, 9);
  for (const Cell goal : {Cell{2, 2}, {2, 6}, {4, 4}, {6, 2}, {6, 6}, {4, 2}}) room[goal] = kGoal;
  NodeMeter meter({});
  const PulledStart start = hardest_starts(room, {.most_nodes = 3'000}, meter).at(0);
  const Puzzle puzzle(start.grid);
  EXPECT_FALSE(start.is_fewest);
  EXPECT_EQ(start.grid.count(kBox | kGoal), 0);
  EXPECT_TRUE(
      play(puzzle.board, puzzle.start, moves_for(puzzle.board, puzzle.start, start.pushes).value())
          .solved);
}

TEST(Generator, RefusesWhatCannotBe) {
  EXPECT_THAT(check_order({4, 4, 1}).error().message, HasSubstr("no room for a push"));
  EXPECT_THAT(check_order({5, 5, 6}).error().message, HasSubstr("no room for 6 boxes"));
  EXPECT_THAT(check_order({9, 3, 3}).error().message, HasSubstr("no room for 3 boxes"));
  EXPECT_THAT(check_order({51, 9, 3}).error().message, HasSubstr("at most 50x50"));
}

TEST(Variants, AreDistinctRankedAndLeaveLockedCellsAlone) {
  const std::vector<Cell> locked{{2, 2}, {1, 1}, {2, 3}, {1, 4}};
  const std::vector<Generated> variants = *variants_of(kYard, {.count = 6, .locked = locked}, {});
  ASSERT_EQ(variants.size(), 6U);
  std::set<std::vector<std::string>> forms{normal_form(kYard)->rows()};
  int with_other_walls = 0;
  double last_figure = 100;
  for (const Generated& variant : variants) {
    expect_good_level(variant);
    EXPECT_TRUE(forms.insert(normal_form(variant.grid)->rows()).second);
    EXPECT_EQ(variant.grid.find(kGoal), kYard.find(kGoal));
    for (const Cell cell : locked) EXPECT_EQ(variant.grid[cell], kYard[cell]);
    EXPECT_LE(variant.difficulty.value().figure, last_figure);
    last_figure = variant.difficulty->figure;
    with_other_walls += variant.grid.count(kWall) != kYard.count(kWall);
  }
  EXPECT_THAT(with_other_walls, testing::AllOf(testing::Ge(3), testing::Lt(6)));
}

TEST(Variants, SayWhyThereAreNone) {
  EXPECT_THAT(variants_of(grid_from("#####\n#@$.#\n#####"), {}, {}).error().message,
              HasSubstr("no variant"));
  EXPECT_THAT(variants_of(grid_from("#####\n#@$. \n#####"), {}, {}).error().message,
              HasSubstr("border is open"));
  EXPECT_THAT(variants_of(kYard, {.locked = {{9, 9}}}, {}).error().message,
              HasSubstr("row 9, column 9 is not on the board"));
}

}  // namespace
}  // namespace sokoscope
