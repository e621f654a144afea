#include "core/solver/task.h"

#include <algorithm>

#include "core/model/rules.h"

namespace sokoscope {
namespace {

/// The tables that every search keeps for each square, whatever it finds.
constexpr std::size_t kBytesPerSquare = 64;
constexpr std::size_t kBytesPerLabelledPiece = 32;

/// Whether each label has as many boxes as goals.
bool number_labels(const Board& board, const Position& position, Task& task) {
  std::array<int, kLastLabel + 1> number_of{};
  std::array<int, kLastLabel + 1> surplus{};
  int count = 0;
  const auto label = [&](std::vector<Piece>& pieces, Flags kind, int sign) {
    for (Piece& piece : pieces) {
      const Label own = label_of(board.flags_at(piece, position), kind);
      if (number_of[own] == 0) number_of[own] = ++count;
      surplus[own] += sign;
      piece += number_of[own] * board.square_count();
    }
    std::ranges::sort(pieces);
  };
  label(task.box_pieces, kBox, 1);
  label(task.goal_pieces, kGoal, -1);
  task.area.set_label_count(count);
  return std::ranges::count(surplus, 0) == std::ssize(surplus);
}

}  // namespace

std::optional<Task> task_of(const Board& board, const Position& position, Budget& budget) {
  Task task{.area = Layout(board, position.player, [&budget] { budget.poll(); }),
            .player = position.player};
  task.boxes = task.area.inside(position.boxes);
  task.goals = task.area.inside(board.goals());
  bool is_outside_done = position.boxes.size() == board.goals().size();
  position.boxes.for_each([&](Square box) {
    if (task.area.has(box, kWall) && !is_placed(board.flags_at(box, position)))
      is_outside_done = false;
  });
  if (!is_outside_done || task.boxes.empty() || task.boxes.size() != task.goals.size()) {
    return std::nullopt;
  }
  task.box_pieces = task.boxes;
  task.goal_pieces = task.goals;
  if (board.uses(kLabels) && !number_labels(board, position, task)) return std::nullopt;
  if (board.uses(kExits)) {
    for (const Square square : task.area.floor()) {
      if (board.ground(square) & kExit) task.exits.push_back(square);
    }
  }
  budget.charge(kBytesPerSquare * board.square_count() +
                kBytesPerLabelledPiece * (task.area.piece_count() - board.square_count()));
  return task;
}

}  // namespace sokoscope
