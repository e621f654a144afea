#include "core/probe/model.h"

#include <algorithm>
#include <utility>

#include "core/analysis/deadlock.h"
#include "core/analysis/freeze.h"
#include "core/analysis/lone_box.h"
#include "core/model/rules.h"

namespace sokoscope::probe {

InputList inputs_of(std::span<const Direction> moves) {
  InputList inputs(moves.size());
  std::ranges::transform(moves, inputs.begin(), input_of);
  return inputs;
}

InputList joined(InputList first, std::span<const Input> second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

ProbeLevel::ProbeLevel(const Grid& grid, const std::vector<Cell>& doubtful)
    : grid_(grid),
      board_(grid),
      start_(*board_.position_of(grid)),
      box_count_(grid.count(kBox)),
      goal_count_(grid.count(kGoal)),
      ground_(board_.square_count(), Ahead::Edge),
      doubtful_(board_.square_count()) {
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Square square = board_.square_of(grid.cell_at(index));
    ground_[square] = board_.is_wall(square)   ? Ahead::Wall
                      : board_.is_goal(square) ? Ahead::Goal
                                               : Ahead::Floor;
  }
  for (const Cell cell : doubtful) doubtful_.insert(board_.square_of(cell));
}

Situation ProbeLevel::situation(const SquareSet& boxes, Square player, Direction direction) const {
  const auto ahead = [&](Square square) {
    if (!boxes.contains(square)) return ground_[square];
    return ground_[square] == Ahead::Goal ? Ahead::BoxOnGoal : Ahead::Box;
  };
  const int offset = board_.offset(direction);
  Situation situation{direction, ground_[player] == Ahead::Goal, ahead(player + offset)};
  if (situation.meets_box()) situation.beyond = ahead(player + 2 * offset);
  return situation;
}

bool ProbeLevel::is_doubtful(Square player, const Situation& situation) const {
  const int offset = board_.offset(situation.direction);
  return doubtful_.contains(player + offset) ||
         (situation.meets_box() && doubtful_.contains(player + 2 * offset));
}

int ProbeLevel::placed(const SquareSet& boxes) const {
  int count = 0;
  boxes.for_each([&](Square box) { count += board_.is_goal(box); });
  return count;
}

bool ProbeLevel::is_lost(const Position& position) const {
  if (box_count_ == goal_count_) return DeadlockFinder(board_, start_).find(position).has_value();
  // With spare boxes or goals, it is lost only once too few boxes can end on goals.
  Layout layout(board_, start_.player);
  const std::vector<int> pushes_to_goal =
      LoneBox(layout, SideMap(layout)).distances(layout.inside(board_.goals()), Motion::Push);
  const std::vector<Square> boxes = layout.inside(position.boxes);
  layout.set(boxes, kBox);
  Freeze freeze;
  const std::span<const Square> frozen = freeze.among(layout, boxes);
  const auto can_be_placed = [&](Square box) {
    return !board_.is_goal(box) && best_distance(pushes_to_goal, box) != kNoWay &&
           std::ranges::count(frozen, box) == 0;
  };
  return placed(position.boxes) + std::ranges::count_if(boxes, can_be_placed) <
         std::min(box_count_, goal_count_);
}

void GameModel::apply(Input input) {
  if (const auto direction = direction_of(input)) {
    Position before = position_;
    if (is_legal(step(level_->board(), position_, *direction))) past_.push_back(std::move(before));
    furthest_ = std::max(furthest_, static_cast<int>(past_.size()));
  } else if (input == Input::Restart) {
    before_restart_.insert(before_restart_.end(), past_.begin(), past_.end());
    before_restart_.push_back(std::exchange(position_, level_->start()));
    past_.clear();
    furthest_ = 0;
  } else if (!past_.empty()) {
    position_ = std::move(past_.back());
    past_.pop_back();
  }
}

bool GameModel::follow_other_undo(const Grid& shown) {
  const Board& board = level_->board();
  if (!past_.empty()) {
    if (undone() == 0 || shown != board.grid_of(position_)) return false;
    furthest_ = undone();
    past_.clear();
    before_restart_.clear();
    return true;
  }
  // Games differ in whether a restart that changed nothing has an entry.
  while (before_restart_.size() > 1 && before_restart_.back() == position_) {
    before_restart_.pop_back();
  }
  if (before_restart_.empty() || shown != board.grid_of(before_restart_.back())) return false;
  position_ = std::move(before_restart_.back());
  before_restart_.pop_back();
  return true;
}

std::vector<ModelStep> steps_of(const ProbeLevel& level, std::span<const Input> inputs) {
  GameModel model(level);
  std::vector<ModelStep> steps;
  for (const Input input : inputs) {
    const auto direction = direction_of(input);
    steps.push_back(
        {model.position(), direction ? std::optional(model.situation(*direction)) : std::nullopt});
    model.apply(input);
  }
  return steps;
}

Position position_after(const ProbeLevel& level, std::span<const Input> inputs) {
  GameModel model(level);
  for (const Input input : inputs) model.apply(input);
  return model.position();
}

}  // namespace sokoscope::probe
