#include "core/probe/model.h"

#include <algorithm>
#include <utility>

#include "core/analysis/deadlock.h"
#include "core/analysis/freeze.h"
#include "core/analysis/lone_box.h"
#include "core/model/mechanics/mechanic.h"
#include "core/model/rules.h"
#include "core/solver/solver.h"

namespace sokoscope::probe {
namespace {

constexpr Flags kMovers = kBox | kPlayer;
constexpr Flags kWholeMovers = kWholeBox | kPlayer;
constexpr std::uint64_t kNodesToProveLoss = 20'000;

Grid with_tiles(Grid grid, const std::vector<Tile>& tiles) {
  // The ground first, since a piece's look may add to it.
  for (const bool is_piece : {false, true}) {
    for (const Tile& tile : tiles) {
      const bool is_plain = tile.meaning == tile.read_as && !(tile.meaning & kBeyondClassic);
      if (is_plain || ((tile.meaning & kMovers) != 0) != is_piece) continue;
      for (const Cell cell : tile.cells)
        grid[cell] = (is_piece ? grid[cell] : grid[cell] & kWholeMovers) | tile.meaning;
    }
  }
  return grid;
}

}  // namespace

InputList inputs_of(std::span<const Direction> moves) {
  InputList inputs(moves.size());
  std::ranges::transform(moves, inputs.begin(), input_of);
  return inputs;
}

InputList joined(InputList first, std::span<const Input> second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

ProbeLevel::ProbeLevel(const Grid& drawn, const std::vector<Cell>& doubtful,
                       const std::vector<Tile>& tiles)
    : grid_(with_tiles(drawn, tiles)),
      board_(grid_),
      start_(*board_.position_of(grid_)),
      box_count_(grid_.count(kBox)),
      goal_count_(grid_.count(kGoal)),
      ground_(board_.square_count(), Ahead::Edge),
      drawn_ground_(board_.square_count()),
      doubtful_(board_.square_count()) {
  for (int index = 0; index < std::ssize(grid_.cells()); ++index) {
    const Square square = board_.square_of(grid_.cell_at(index));
    drawn_ground_[square] = drawn.cells()[index] & ~kWholeMovers;
    ground_[square] = board_.is_wall(square)   ? Ahead::Wall
                      : board_.is_goal(square) ? Ahead::Goal
                                               : Ahead::Floor;
  }
  for (const Tile& tile : tiles) {
    if (!(tile.meaning & kBeyondClassic) || (tile.meaning & kMovers)) continue;
    for (const Cell cell : tile.cells) drawn_ground_[board_.square_of(cell)] = tile.read_as;
  }
  for (const Cell cell : doubtful) doubtful_.insert(board_.square_of(cell));
}

Special ProbeLevel::special_of(const Position& position, Direction direction) const {
  using enum Special;
  const int offset = board_.offset(direction);
  const Square next = position.player + offset;
  const StepOutcome outcome = outcome_of(board_, position, direction);
  const Flags near = board_.ground(next, position);
  if (outcome.result == StepResult::Wall) {
    if (near & kHole) return WalkIntoHole;
    if (near & kHazard) return WalkIntoHazard;
    return near & kDoor ? WalkIntoShutDoor : None;
  }
  if (outcome.result == StepResult::Walked) {
    if ((near & kIce) && board_.rules().ice == IceRule::All) return WalkOntoIce;
    if (near & kDoor) return WalkIntoOpenDoor;
    if (near & kPlate) return WalkOntoPlate;
    if (near & kExit) return WalkOntoExit;
    if (near & kIce) return WalkOntoIce;
    return board_.ground(next) & kHole ? WalkOntoFilledHole : None;
  }
  if (board_.uses(kChains) && position.boxes.contains(next + offset)) {
    const bool is_long = position.boxes.contains(next + 2 * offset);
    if (outcome.is_push()) return is_long ? PushLongRow : PushRow;
    return is_long ? BlockedLongRow : BlockedRow;
  }
  const Flags far = board_.ground(next + offset, position);
  if (!outcome.is_push())
    return (far & kDoor) && !position.boxes.contains(next + offset) ? PushIntoShutDoor : None;
  if (outcome.fills) return FillHole;
  if (near & kIce) return PushFromIce;
  if (far & kIce) return PushOntoIce;
  if (far & kHazard) return PushOntoHazard;
  if (far & kDoor) return PushIntoOpenDoor;
  if (far & kPlate) return PushOntoPlate;
  if (far & kExit) return PushOntoExit;
  return (far & kGoal) && label_of(far, kGoal) != position.label_at(next) ? PushOntoOtherGoal
                                                                          : None;
}

Situation ProbeLevel::situation(const Position& position, Direction direction) const {
  if (!board_.uses_only(kSpareBoxes | kSpareGoals)) {
    const Special special = special_of(position, direction);
    if (special != Special::None) return Situation::of(special, direction);
  }
  const SquareSet& boxes = position.boxes;
  const Square player = position.player;
  const auto ahead = [&](Square square) {
    if (!boxes.contains(square)) return ground_[square];
    return ground_[square] == Ahead::Goal ? Ahead::BoxOnGoal : Ahead::Box;
  };
  const int offset = board_.offset(direction);
  Situation situation{direction, ground_[player] == Ahead::Goal, ahead(player + offset)};
  if (situation.meets_box()) situation.beyond = ahead(player + 2 * offset);
  return situation;
}

std::vector<Square> ProbeLevel::squares_ahead(const Position& position, Direction direction) const {
  const int offset = board_.offset(direction);
  const StepOutcome outcome = outcome_of(board_, position, direction);
  Square last = !is_legal(outcome)  ? outcome.obstacle
                : outcome.is_push() ? outcome.box.to
                                    : outcome.player;
  if (is_legal(outcome) && (board_.ground(last) & kIce)) last += offset;
  std::vector<Square> squares;
  for (Square square = position.player; square != last;) squares.push_back(square += offset);
  return squares;
}

bool ProbeLevel::is_doubtful(const Position& position, const Situation& situation) const {
  if (situation.is_special()) {
    return has_doubts() &&
           std::ranges::any_of(squares_ahead(position, situation.direction),
                               [&](Square square) { return doubtful_.contains(square); });
  }
  const int offset = board_.offset(situation.direction);
  return doubtful_.contains(position.player + offset) ||
         (situation.meets_box() && doubtful_.contains(position.player + 2 * offset));
}

Flags ProbeLevel::drawn_at(Square square, const Position& position) const {
  const Flags bare = drawn_ground_[square];
  const Flags flags = board_.flags_at(square, position);
  if (flags & kMovers) return (flags & kMovers) | (bare & kGoal);
  const bool has_opened = (board_.ground(square) & ~flags & kHole) ||
                          ((flags & kDoor) && is_door_open(board_, position, square));
  return has_opened ? kFloor : bare;
}

Grid ProbeLevel::drawn(const Position& position) const {
  Grid grid(grid_.height(), grid_.width());
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Cell cell = grid.cell_at(index);
    grid[cell] = drawn_at(board_.square_of(cell), position);
  }
  return grid;
}

Flags ProbeLevel::understood_at(Square square, Flags shown, const Position& position) const {
  const Flags due = board_.flags_at(square, position);
  const Flags first = board_.ground(square);
  const Flags bare = drawn_ground_[square];
  const bool is_bare = !((shown | due) & kMovers);
  if (shown == drawn_at(square, position)) return due;
  if (is_bare && ((due & kDoor) || doubtful_.contains(square))) return due;
  if (first == bare && !(first & kBeyondClassic)) return shown;
  // A filled hole may look like anything, even like the box in it.
  const bool is_filled = (first & ~due & kHole) != 0;
  if (is_filled && !(due & kMovers) && !(shown & kPlayer) && shown != bare) return due;
  if (!(shown & kMovers)) return shown == bare ? first : shown;
  const bool hides_label = (shown & due & kBox) && label_of(shown, kBox) == 0;
  return hides_label ? due : (shown & kWholeMovers) | (first & ~kHole);
}

Grid ProbeLevel::understood(const Grid& shown, const Position& position) const {
  Grid grid = grid_.blank(shown.height(), shown.width());
  const bool is_same_size = shown.height() == grid_.height() && shown.width() == grid_.width();
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Cell cell = grid.cell_at(index);
    grid[cell] =
        is_same_size ? understood_at(board_.square_of(cell), shown[cell], position) : shown[cell];
  }
  return grid;
}

bool ProbeLevel::may_win_with(int placed) const {
  const BoxCount count{box_count_, goal_count_, placed};
  return grid_.rules.win == WinRule::Exact ? may_be_win(count) : is_win(count, grid_.rules.win);
}

bool ProbeLevel::may_win(const Position& position) const {
  const BoxCount count = count_boxes(board_, position);
  if (board_.is_classic()) return may_win_with(count.placed);
  const bool has_exit = board_.uses(kExits);
  if (has_exit && !(board_.ground(position.player) & kExit)) return false;
  if (meets_win_rule(count, grid_.rules.win)) return true;
  return grid_.rules.win == WinRule::Exact &&
         (may_be_win(count) || (has_exit && meets_win_rule(count, WinRule::AllGoals)));
}

bool ProbeLevel::is_lost(const Position& position) const {
  if (!board_.uses_only(kSpareBoxes | kSpareGoals)) {
    const SolverLimits limits{.nodes = kNodesToProveLoss,
                              .keep_going = [](std::uint64_t) { return true; }};
    return solve(board_, position, limits).verdict == Verdict::Unsolvable;
  }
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
  return placed(position) + std::ranges::count_if(boxes, can_be_placed) <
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
  const auto shows = [&](const Position& position) {
    return level_->understood(shown, position) == level_->board().grid_of(position);
  };
  if (!past_.empty()) {
    if (undone() == 0 || !shows(position_)) return false;
    furthest_ = undone();
    past_.clear();
    before_restart_.clear();
    return true;
  }
  // Games differ in whether a restart that changed nothing has an entry.
  while (before_restart_.size() > 1 && before_restart_.back() == position_) {
    before_restart_.pop_back();
  }
  if (before_restart_.empty() || !shows(before_restart_.back())) return false;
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
