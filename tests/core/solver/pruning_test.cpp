#include <gtest/gtest.h>

#include "core/solver/search/explorer.h"
#include "core/solver/task.h"
#include "tests/support/exhaustive.h"
#include "tests/support/published.h"

namespace sokoscope {
namespace {

/// All deadlock tests of one direction. It goes on learning patterns from what it is shown.
class Examiner {
 public:
  Examiner(const Puzzle& puzzle, Motion motion)
      : task_(task_of(puzzle.board, puzzle.start, budget_).value()),
        problem_(task_.area, motion, motion == Motion::Push ? task_.boxes : task_.goals,
                 motion == Motion::Push ? task_.goals : task_.boxes),
        graph_(task_.area, problem_.box_count(), &budget_),
        explorer_(problem_, graph_, budget_, task_.player) {}

  bool accuses(const Position& position) {
    std::vector<Square> key = task_.area.inside(position.boxes);
    const auto is_dead = [&](Square box) { return problem_.layout.has(box, kDead); };
    if (std::ranges::any_of(key, is_dead)) return true;
    key.push_back(position.player);
    const int node = graph_.insert(key);
    explorer_.go_to(node);
    return !explorer_.survives(node, DeadlockCheck::PassedAll) || explorer_.boxes_to_move().empty();
  }

  /// Shows it the positions one move off the last, many of which are lost.
  void show_neighbours(const Position& position) {
    const Layout& layout = problem_.layout;
    for (int side = 0; side < 4; ++side) {
      const Square box = position.player - layout.offset(side);
      const BoxShift shift = layout.shift(box, side, problem_.motion);
      if (!position.boxes.contains(box) || !layout.can_shift(box, side, problem_.motion)) continue;
      Position next = position;
      next.boxes.erase(box);
      if (next.boxes.contains(shift.to) || next.boxes.contains(shift.player)) continue;
      next.boxes.insert(shift.to);
      next.player = shift.player;
      accused_neighbours += accuses(next);
    }
  }

  int accused_neighbours = 0;

 private:
  SolverLimits limits_;
  Budget budget_{limits_};
  Task task_;
  Subproblem problem_;
  Graph graph_;
  Explorer explorer_;
};

TEST(Pruning, NoPositionThatCanBeWonIsDropped) {
  int dropped = 0;
  for (std::uint32_t seed = 0; seed < 400; seed += kThinning) {
    const Puzzle puzzle(random_tiny_level(seed, 4));
    const Exhaustive truth(puzzle.board, puzzle.start);
    if (!truth.can_win()) continue;
    Examiner forward(puzzle, Motion::Push);
    Examiner backward(puzzle, Motion::Pull);
    for (int index = 0; index < truth.count(); index += truth.can_win(index) ? 1 : 5) {
      const Position& position = truth.position(index);
      const bool is_dropped = forward.accuses(position);
      dropped += is_dropped;
      ASSERT_FALSE(is_dropped && truth.can_win(index)) << puzzle.board.grid_of(position);
      if (index % 7 != 0) continue;
      // Play has come here, so pulls lead back to the start.
      backward.show_neighbours(position);
      ASSERT_FALSE(backward.accuses(position)) << puzzle.board.grid_of(position);
    }
  }
  EXPECT_GT(dropped * kThinning, 3'000);
}

TEST(Pruning, PositionsAlongPublishedSolutionsSurvive) {
  const std::vector<PublishedLevel> levels = published_levels();
  int dropped = 0;
  for (std::size_t index = 0; index < levels.size(); index += kThinning) {
    const Puzzle& puzzle = levels[index].puzzle;
    const std::vector<Position> positions = levels[index].positions();
    for (const Motion motion : {Motion::Push, Motion::Pull}) {
      Examiner examiner(puzzle, motion);
      const std::size_t stride = 1 + positions.size() / 16;
      for (std::size_t push = 0; push < positions.size();
           push += examines_every_position() ? 1 : stride) {
        if (push % stride == 0) examiner.show_neighbours(positions[push]);
        ASSERT_FALSE(examiner.accuses(positions[push]))
            << levels[index].name << puzzle.board.grid_of(positions[push]);
      }
      dropped += examiner.accused_neighbours;
    }
  }
  EXPECT_GT(dropped * kThinning, 100);
}

}  // namespace
}  // namespace sokoscope
