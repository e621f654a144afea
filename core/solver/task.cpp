#include "core/solver/task.h"

namespace sokoscope {
namespace {

/// The tables that every search keeps for each square, whatever it finds.
constexpr std::size_t kBytesPerSquare = 64;

}  // namespace

std::optional<Task> task_of(const Board& board, const Position& position, Budget& budget) {
  Task task{.area = Layout(board, position.player, [&budget] { budget.poll(); }),
            .player = position.player};
  task.boxes = task.area.inside(position.boxes);
  task.goals = task.area.inside(board.goals());
  bool is_outside_done = position.boxes.size() == board.goals().size();
  position.boxes.for_each([&](Square box) {
    if (task.area.has(box, kWall) && !board.is_goal(box)) is_outside_done = false;
  });
  if (!is_outside_done || task.boxes.empty() || task.boxes.size() != task.goals.size()) {
    return std::nullopt;
  }
  budget.charge(kBytesPerSquare * board.square_count());
  return task;
}

}  // namespace sokoscope
