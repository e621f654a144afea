#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "core/model/rules.h"
#include "core/review/board_review.h"
#include "core/review/search/normal_form.h"
#include "core/review/similar.h"
#include "core/text/strings.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const Grid kSortingRoom = grid_from(R"(
########
#  #   #
#  $ . #
# #$#  #
#  .$ @#
#    . #
########
)");

std::optional<int> true_fewest_pushes(const Grid& grid) {
  const Puzzle puzzle(grid);
  return Exhaustive(puzzle.board, puzzle.start).fewest_pushes();
}

BoardReview reviewed(const Grid& grid) {
  return review_board(grid, {}, [] { return SolverLimits{}; });
}

Grid with_walls(Grid grid, const std::vector<Cell>& cells) {
  for (const Cell cell : cells) grid[cell] = kWall;
  return grid;
}

TEST(Review, AgreesWithAnExhaustiveSearch) {
  int idle_boxes = 0;
  int idle_floors = 0;
  for (std::uint32_t seed = 0; seed < 600; seed += kThinning) {
    const Grid grid = random_tiny_level(seed);
    SCOPED_TRACE(testing::PrintToString(grid));
    const std::optional<int> fewest = true_fewest_pushes(grid);
    const BoardReview review = reviewed(grid);
    ASSERT_EQ(review.is_proven_fewest, fewest.has_value());
    ASSERT_EQ(review.difficulty.has_value(), fewest.has_value());
    if (!fewest) continue;
    EXPECT_EQ(review.pushes, *fewest);
    EXPECT_EQ(review.difficulty->fewest_pushes, *fewest);
    const Grid without_boxes = with_walls(grid, review.idle_boxes);
    EXPECT_EQ(true_fewest_pushes(with_walls(without_boxes, review.idle_floor)), fewest);
    const PlayArea area = play_area_of(grid).value();
    for (const Cell within : area.grid.find(kBox | kGoal)) {
      const Cell box{within.row + area.corner.row, within.column + area.corner.column};
      const bool is_idle = true_fewest_pushes(with_walls(without_boxes, {box})) == fewest;
      EXPECT_EQ(std::ranges::count(review.idle_boxes, box), is_idle ? 1 : 0);
    }
    idle_boxes += !review.idle_boxes.empty();
    idle_floors += !review.idle_floor.empty();
  }
  EXPECT_GT(idle_boxes, 0);
  EXPECT_GT(idle_floors, 0);
}

/// One box to deliver, among boxes on goals that may be in its way or in the player's.
Grid room_with_placed_boxes(std::mt19937& random) {
  constexpr std::array<Flags, 9> kPieces{kPlayer,      kBox,  kGoal, kBox | kGoal, kBox | kGoal,
                                         kBox | kGoal, kWall, kWall, kWall};
  Grid grid = grid_from("#######\n#     #\n#     #\n#     #\n#     #\n#     #\n#######");
  for (const Flags piece : kPieces) {
    Cell cell;
    while (grid[cell] != kFloor) cell = grid.cell_at(static_cast<int>(random() % 49));
    grid[cell] = piece;
  }
  return grid;
}

TEST(Review, AnyPartOfItsAdviceCanBeFollowed) {
  int with_both = 0;
  for (std::uint32_t seed = 0; seed < 3000; seed += kThinning) {
    std::mt19937 random(seed);
    const Grid grid = room_with_placed_boxes(random);
    SCOPED_TRACE(testing::PrintToString(grid));
    const BoardReview review = reviewed(grid);
    if (!review.is_proven_fewest) continue;
    with_both += !review.idle_boxes.empty() && !review.idle_floor.empty();
    std::vector<Cell> advised = review.idle_boxes;
    advised.insert(advised.end(), review.idle_floor.begin(), review.idle_floor.end());
    ASSERT_EQ(true_fewest_pushes(with_walls(grid, advised)), review.pushes);
    std::erase_if(advised, [&](Cell /*cell*/) { return random() % 3 == 0; });
    ASSERT_EQ(true_fewest_pushes(with_walls(grid, advised)), review.pushes);
  }
  EXPECT_GT(with_both, 0);
}

TEST(Review, WhatIsIdleDoesNotDependOnTheSolutionThatIsKnown) {
  const Grid grid = grid_from("#######\n#     #\n#     #\n#@ $ .#\n#     #\n#     #\n#######");
  const std::vector<Cell> idle = reviewed(grid).idle_floor;
  EXPECT_EQ(idle.size(), 20U);
  for (const char* const known : {"rRR", "uurddRR", "ddruuRR"}) {
    const Puzzle puzzle(grid);
    if (!play(puzzle.board, puzzle.start, moves_from(known)).solved) ADD_FAILURE() << known;
    EXPECT_EQ(review_board(grid, moves_from(known), [] { return SolverLimits{}; }).idle_floor,
              idle);
  }
}

TEST(Review, FloorThatAStoredListNeedsIsNotIdle) {
  Level level{grid_from("#######\n#@ $ .#\n# #####\n#     #\n#######")};
  const std::vector<Cell> idle = reviewed(level.grid).idle_floor;
  const MoveList attempt{"Attempt", "ddrrrr"};
  EXPECT_EQ(unused_by_lists(idle, level, std::array{&attempt}), idle);
  const MoveList solution{"Solution", "ddrluurRR"};
  EXPECT_THAT(unused_by_lists(idle, level, std::array{&solution}),
              ElementsAre(Cell{3, 3}, Cell{3, 4}, Cell{3, 5}));
  level.lists = {attempt};
  EXPECT_THAT(unused_by_lists(idle, level, {}), IsEmpty());
}

TEST(Review, MarksAnUnusedRoomWholeAndSparesACellOrTwo) {
  EXPECT_THAT(reviewed(grid_from("#######\n#@ $ .#\n# #####\n#    ##\n#######")).idle_floor,
              ElementsAre(Cell{2, 1}, Cell{3, 1}, Cell{3, 2}, Cell{3, 3}, Cell{3, 4}));
  EXPECT_THAT(reviewed(grid_from("#######\n#@ $ .#\n#  ####\n#######")).idle_floor, IsEmpty());
}

TEST(Review, SeeksNothingIdleWithoutProof) {
  // Too large to rate, so that only the solver could prove the fewest pushes.
  Grid grid(3, 80);
  Moves solution;
  for (int column = 0; column < 70; ++column) {
    grid[{1, column}] = kBox;
    grid[{2, column}] = kGoal;
    solution.insert(solution.end(), {Direction::Down, Direction::Up, Direction::Right});
  }
  grid[{0, 0}] = kPlayer;
  const BoardReview review = review_board(grid, solution, [] { return SolverLimits{.nodes = 1}; });
  EXPECT_EQ(review.difficulty, std::nullopt);
  EXPECT_EQ(review.pushes, 70);
  EXPECT_FALSE(review.is_proven_fewest);
  EXPECT_THAT(review.idle_floor, IsEmpty());
}

TEST(Difficulty, DependsOnThePuzzleAlone) {
  const std::optional<Difficulty> plain = difficulty_of(kSortingRoom);
  ASSERT_TRUE(plain);
  for (int orientation = 1; orientation < kOrientations; ++orientation) {
    EXPECT_EQ(difficulty_of(oriented(kSortingRoom, orientation)), plain);
  }
  Grid decorated = kSortingRoom.window({-2, -1}, 10, 10);
  decorated[{0, 0}] = kBox | kGoal;
  std::swap(decorated[{6, 7}], decorated[{7, 7}]);  // the player
  EXPECT_EQ(difficulty_of(decorated), plain);
}

TEST(Difficulty, OfASmallRoomIsAsWorkedOutByHand) {
  // Of two pushes at the start one leads on and one, to the left, leads away: 4 in 5. After it the
  // player can still win within the spare pushes, so the odds lie between that and certainty.
  const Difficulty room =
      difficulty_of(grid_from("#######\n#     #\n#  $. #\n#@    #\n#######")).value();
  EXPECT_EQ(room.fewest_pushes, 1);
  EXPECT_EQ(room.freedom, 1);
  EXPECT_GT(room.odds_exponent, 0);
  EXPECT_LT(room.odds_exponent, -std::log10(0.8));
}

TEST(Difficulty, KeepsItsFigures) { EXPECT_EQ(difficulty_of(kSortingRoom).value().figure, 2.25); }

TEST(Difficulty, TheEstimateIsNearTheFigureAndDependsOnThePuzzleAlone) {
  const Difficulty estimate = estimated_difficulty_of(kSortingRoom).value();
  EXPECT_NEAR(estimate.figure, difficulty_of(kSortingRoom)->figure, 1.5);
  EXPECT_EQ(estimated_difficulty_of(oriented(kSortingRoom, 5)), estimate);
  EXPECT_EQ(estimate.fewest_pushes, std::nullopt);
  EXPECT_EQ(measured_figure(estimate), std::nullopt);
  EXPECT_THAT(figure_text(estimate), testing::ElementsAre('~', testing::Truly(is_digit)));
  EXPECT_THAT(explanation_of(estimate), testing::HasSubstr("estimate"));
}

TEST(Difficulty, ManyBoxesThatCannotGoWrongAreEstimatedToBeEasy) {
  const Grid slots = grid_from("@              \n$#$#$#$#$#$#$#$\n.#.#.#.#.#.#.#.");
  EXPECT_EQ(estimated_difficulty_of(slots).value().figure, 1);
}

TEST(Difficulty, IsNotEstimatedForALostLevelOrUnderOtherRules) {
  EXPECT_EQ(estimated_difficulty_of(grid_from("#####\n#$@.#\n#####")), std::nullopt);
  Grid chains = kSortingRoom;
  chains.rules.push = 2;
  EXPECT_EQ(estimated_difficulty_of(chains), std::nullopt);
}

TEST(Difficulty, DoesNotGrowWithALongHaul) {
  const std::string haul = "@$" + std::string(200, ' ') + ".";
  EXPECT_EQ(difficulty_of(grid_from(haul)).value().figure, 1);
}

TEST(Difficulty, ASpikeStandsAboveBothSides) {
  using Figures = std::vector<std::optional<double>>;
  EXPECT_THAT(spikes_among(Figures{2, 2, 7, 3, 3}), ElementsAre(0, 0, 4, 0, 0));
  EXPECT_THAT(spikes_among(Figures{2, 2, 2, 7, 7, 7}), testing::Each(0));
  EXPECT_THAT(spikes_among(Figures{2, 2, 7, std::nullopt, std::nullopt}), testing::Each(0));
  EXPECT_THAT(spikes_among(Figures{2, 7}), testing::Each(0));
}

Grid random_room(std::mt19937& random) {
  Grid grid(9, 10);
  for (int index = 0; index < 90; ++index) {
    const Cell cell = grid.cell_at(index);
    const bool is_edge = cell.row % 8 == 0 || cell.column % 9 == 0;
    constexpr std::array kDeck{kWall, kWall, kWall, kBox, kGoal, kFloor, kFloor, kFloor, kFloor};
    grid[cell] = is_edge ? kWall : kDeck[random() % kDeck.size()];
  }
  return grid;
}

TEST(Similar, AnIndexThatGrowsFindsWhatOneMadeAtOnceDoes) {
  std::mt19937 random(7);
  std::vector<Grid> grids;
  SimilarityIndex index;
  for (int level = 0; level < 21; ++level) {
    const bool is_copy = level % 3 == 2;
    Grid grid = is_copy ? oriented(grids[level / 2], level % kOrientations) : random_room(random);
    EXPECT_EQ(index.has_like(grid), is_copy);
    index.add(std::array<const Grid*, 1>{&grid});
    EXPECT_EQ(index.earlier_like(level).has_value(), is_copy);
    grids.push_back(std::move(grid));
  }
}

TEST(Similar, FindsTurnedCopiesAndSparesTheRest) {
  constexpr int kRooms = 200;
  std::mt19937 random(5);
  std::vector<Grid> grids;
  grids.reserve(std::size_t{2} * kRooms);
  for (int room = 0; room < kRooms; ++room) grids.push_back(random_room(random));
  for (int room = 0; room < kRooms; ++room) {
    Grid copy = grids[room];
    for (const int row : {2, 5}) {
      Flags& flags = copy[{row, 1 + static_cast<int>(random() % 8)}];
      flags = flags == kWall ? kFloor : kWall;
    }
    grids.push_back(oriented(copy, room % kOrientations));
  }
  std::vector<const Grid*> pointers;
  pointers.reserve(grids.size());
  for (const Grid& grid : grids) pointers.push_back(&grid);
  const std::vector<std::optional<Likeness>> found = find_similar(pointers);
  for (int room = 0; room < kRooms; ++room) {
    EXPECT_FALSE(found[room]);
    const std::optional<Likeness>& copy = found[kRooms + room];
    ASSERT_TRUE(copy) << room;
    EXPECT_EQ(copy->earlier, room);
    EXPECT_EQ(copy->cells,
              changed_cells(oriented(grids[room], copy->orientation), grids[kRooms + room]));
  }
}

TEST(Similar, SeesThroughAMovedSideAndAnOpenedBorder) {
  Grid taller = kSortingRoom.window({-1, 0}, 8, 8);
  taller[{1, 5}] = kFloor;
  for (const int column : {4, 5, 6}) taller[{0, column}] = kWall;
  Grid opened = kSortingRoom;
  opened[{0, 5}] = kFloor;
  for (const Grid* copy : {&taller, &opened}) {
    EXPECT_TRUE(find_similar(std::vector{&kSortingRoom, copy})[1]) << *copy;
  }
}

}  // namespace
}  // namespace sokoscope
