#include "core/solver/problem.h"

namespace sokoscope {
namespace {

/// The tables that every search keeps for each square, whatever it finds.
constexpr std::size_t kBytesPerSquare = 64;

}  // namespace

std::optional<Problem> problem_of(const Board& board, const Position& position, Budget& budget) {
  Problem problem{.area = Layout(board, position.player, [&budget] { budget.ask(); }),
                  .player = position.player};
  problem.boxes = problem.area.inside(position.boxes);
  problem.goals = problem.area.inside(board.goals());
  bool is_outside_done = position.boxes.size() == board.goals().size();
  position.boxes.for_each([&](Square box) {
    if (problem.area.has(box, kWall) && !board.is_goal(box)) is_outside_done = false;
  });
  if (!is_outside_done || problem.boxes.empty() || problem.boxes.size() != problem.goals.size()) {
    return std::nullopt;
  }
  budget.charge(kBytesPerSquare * board.square_count());
  return problem;
}

}  // namespace sokoscope
