// Holds each tuned copy of `step` and `is_win` to the original, on every position of random levels.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <memory>
#include <random>
#include <set>

#include "core/analysis/layout.h"
#include "core/analysis/reach.h"
#include "core/model/line.h"
#include "core/model/rules.h"
#include "core/probe/model.h"
#include "core/reverse/reverse_game.h"
#include "core/review/search/push_graph.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"

namespace sokoscope {
namespace {

constexpr std::uint32_t kCopySeeds = 360;

/// Calls `check` with each position that play can reach. A third of the levels lack a box, and a
/// third a goal.
template <typename Check>
void for_random_positions(Check check) {
  for (std::uint32_t seed = 0; seed < kCopySeeds && !testing::Test::HasFailure();
       seed += kThinning) {
    Grid grid = random_tiny_level(seed, 2);
    const Flags dropped = std::array{kFloor, kBox, kGoal}[seed / kThinning % 3];
    if (dropped != kFloor) grid[grid.find(dropped).at(0)] &= ~dropped;
    SCOPED_TRACE(seed);
    const Puzzle puzzle(grid);
    const Exhaustive all(puzzle.board, puzzle.start);
    for (int index = 0; index < all.count(); ++index) check(puzzle.board, all.position(index));
  }
}

Layout layout_with_boxes(const Board& board, const Position& position) {
  Layout layout(board, position.player);
  layout.set(layout.inside(position.boxes), kBox);
  return layout;
}

TEST(StepCopies, TheSearchesPushAsStepDoes) {
  for_random_positions([](const Board& board, const Position& position) {
    const Layout layout = layout_with_boxes(board, position);
    for (const Direction direction : kDirections) {
      const StepOutcome outcome = outcome_of(board, position, direction);
      const Square next = position.player + board.offset(direction);
      ASSERT_EQ(!layout.has(next, kSolid), outcome.result == StepResult::Walked);
      if (!layout.has(next, kBox)) continue;
      const int side = static_cast<int>(opposite(direction));
      ASSERT_EQ(layout.can_shift(next, side, Motion::Push), outcome.is_push());
      if (!outcome.is_push()) continue;
      const BoxShift shift = layout.shift(next, side, Motion::Push);
      ASSERT_EQ(outcome.box, (BoxStep{next, shift.to}));
      ASSERT_EQ(outcome.player, shift.player);
    }
  });
}

TEST(StepCopies, TheSearchesPullExactlyWhereAStepCouldHavePushed) {
  for_random_positions([](const Board& board, const Position& position) {
    const Layout layout = layout_with_boxes(board, position);
    for (const Direction direction : kDirections) {
      const Square box = position.player + board.offset(direction);
      if (!layout.has(box, kBox)) continue;
      const int side = static_cast<int>(opposite(direction));
      const BoxShift pull = layout.shift(box, side, Motion::Pull);
      Position before = position;
      before.player = pull.player;
      before.boxes.erase(box);
      before.boxes.insert(pull.to);
      const bool can_stand = !board.is_wall(pull.player) && !before.boxes.contains(pull.player);
      ASSERT_EQ(layout.can_shift(box, side, Motion::Pull), can_stand);
      if (!can_stand) continue;
      ASSERT_TRUE(step(board, before, direction).is_push());
      ASSERT_EQ(board.grid_of(before), board.grid_of(position));
    }
  });
}

TEST(StepCopies, ASituationOfTheProbeSaysWhatStepDoes) {
  for_random_positions([](const Board& board, const Position& position) {
    const probe::ProbeLevel level(board.grid_of(position));
    for (const Direction direction : kDirections) {
      const StepResult result = outcome_of(board, position, direction);
      const probe::Situation situation =
          probe::Situation::at(level.situation(position, direction).index());
      ASSERT_EQ(situation.direction, direction);
      ASSERT_EQ(situation.is_walk(), result == StepResult::Walked);
      ASSERT_EQ(situation.is_push(), result == StepResult::Pushed);
      ASSERT_EQ(situation.is_blocked() && situation.meets_box(), result == StepResult::BoxBlocked);
    }
  });
}

TEST(StepCopies, ALineShowsWhatStepDid) {
  for_random_positions([](const Board& board, const Position& position) {
    const auto shared = std::make_shared<const Board>(board);
    for (const Direction direction : kDirections) {
      Position after = position;
      const StepOutcome outcome = step(board, after, direction);
      if (!is_legal(outcome)) continue;
      const Line line(shared, position, {&direction, 1});
      Grid shown = board.grid_of(position);
      for (const CellChange& change : line.changes_at(1)) shown[change.cell] = change.after;
      ASSERT_EQ(shown, board.grid_of(after));
    }
  });
}

TEST(StepCopies, ComparingTheSetsIsTheWinTest) {
  int wins = 0;
  for_random_positions([&](const Board& board, const Position& position) {
    const bool is_won = position.has_pushed && is_win(count_boxes(board.grid_of(position)));
    ASSERT_EQ(is_solved(board, position), is_won);
    wins += is_won;
  });
  EXPECT_GT(wins, 0);
}

TEST(StepCopies, EachEdgeOfThePushGraphIsAStepAndItsEndsAreWins) {
  int edges = 0;
  for (std::uint32_t seed = 0; seed < kCopySeeds; ++seed) {
    const Puzzle puzzle(random_tiny_level(seed, 2));
    if (!PushGraph::can_hold(puzzle.board, puzzle.start)) continue;
    PushGraph graph(puzzle.board, puzzle.start);
    std::set<int> seen{PushGraph::kStart};
    for (std::vector pending{std::pair{PushGraph::kStart, puzzle.start}}; !pending.empty();) {
      const auto [node, position] = pending.back();
      pending.pop_back();
      ASSERT_EQ(graph.is_solved(node), is_solved(puzzle.board, position)) << seed;
      for (const PushGraph::Edge edge : graph.edges(node)) {
        Position next = position;
        next.player = edge.from - (edge.to - edge.from);
        ASSERT_TRUE(player_reach(puzzle.board, position).contains(next.player)) << seed;
        const Direction direction = *std::ranges::find(
            kDirections, edge.to - edge.from, [&](Direction d) { return puzzle.board.offset(d); });
        ASSERT_EQ(step(puzzle.board, next, direction).box, (BoxStep{edge.from, edge.to})) << seed;
        for (const Square box : graph.boxes(edge.node)) ASSERT_TRUE(next.boxes.contains(box));
        if (seen.insert(edge.node).second) pending.emplace_back(edge.node, next);
        ++edges;
      }
    }
  }
  EXPECT_GT(edges, 0);
}

TEST(StepCopies, AStepTakesBackEachMoveOfTheReverseGame) {
  constexpr int kMoves = 40;
  int pulls = 0;
  for (std::uint32_t seed = 0; seed < kCopySeeds; ++seed) {
    Result<ReverseGame> game = ReverseGame::start(random_tiny_level(seed));
    std::mt19937 random(seed);
    for (int move = 0; game && move < kMoves; ++move) {
      const Grid before = game->grid();
      const int pulls_before = game->pulls();
      const Direction direction = kDirections[random() % kDirections.size()];
      if (!game->move(direction, random() % 2 == 0)) continue;
      Puzzle after(game->grid());
      const StepOutcome outcome = step(after.board, after.start, opposite(direction));
      ASSERT_EQ(after.board.grid_of(after.start), before) << seed;
      ASSERT_EQ(outcome.is_push(), game->pulls() > pulls_before) << seed;
      pulls += outcome.is_push();
    }
  }
  EXPECT_GT(pulls, 0);
}

}  // namespace
}  // namespace sokoscope
