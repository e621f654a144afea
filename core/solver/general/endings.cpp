#include "core/solver/general/endings.h"

#include <algorithm>
#include <functional>

#include "core/model/rules.h"

namespace sokoscope {
namespace {

/// A spare box is taken up to 2 to the power of this pushes away from where it starts.
constexpr unsigned kLongestErrandBits = 5;

std::int64_t ways_to_choose(int some, int all) {
  std::int64_t ways = 1;
  for (int taken = 0; taken < std::min(some, all - some) && ways < Endings::kMany; ++taken) {
    ways = ways * (all - taken) / (taken + 1);
  }
  return ways;
}

}  // namespace

Endings::Endings(const Board& board, const Position& start, Budget& budget) : budget_(budget) {
  if (!make_plain(board, start)) return;
  std::vector<std::vector<Square>> boxes(kLastLabel + 1);
  std::vector<std::vector<Square>> goals(kLastLabel + 1);
  for (const Square box : layout_->inside(start.boxes)) boxes[start.label_at(box)].push_back(box);
  for (const Square goal : layout_->inside(board.goals())) {
    goals[label_of(board.ground(goal), kGoal)].push_back(goal);
  }
  count_ = 1;
  for (Label label = 0; label <= kLastLabel; ++label) {
    if (add_surplus(label, boxes[label], goals[label], board.rules().win)) continue;
    count_ = 0;
    return;
  }
  covers_all_solutions_ = board.uses_only(kSpareGoals | kLabels);
}

/// Whether a win is possible on plain ground, as far as what lies off it goes.
bool Endings::make_plain(const Board& board, const Position& start) {
  const Grid grid = board.grid_of(start);
  plain_ = grid;
  plain_.rules = {};
  constexpr Flags kKept = kWall | kWholeBox | kWholeGoal | kPlayer | kExit;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    Flags& cell = plain_[grid.cell_at(index)];
    cell = (cell & (kHole | kHazard | kIce | kDoor)) ? kWall : cell & kKept;
  }
  if (plain_[board.cell_of(start.player)] & kWall) return false;
  layout_.emplace(Board(plain_), start.player, [this] { budget_.poll(); });
  BoxCount outside;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Cell cell = grid.cell_at(index);
    if (!layout_->has(board.square_of(cell), kWall)) continue;
    plain_[cell] = kWall;
    outside.boxes += (grid[cell] & kBox) != 0;
    outside.goals += (grid[cell] & kGoal) != 0;
    outside.placed += is_placed(grid[cell]);
  }
  return meets_win_rule(outside, board.rules().win) &&
         (!board.uses(kExits) || plain_.count(kExit) > 0);
}

/// Whether the rules allow for it, and enough are of use.
bool Endings::add_surplus(Label label, std::vector<Square> boxes, std::vector<Square> goals,
                          WinRule win) {
  if (boxes.size() == goals.size()) return true;
  const bool is_of_boxes = boxes.size() > goals.size();
  if (win != (is_of_boxes ? WinRule::AllGoals : WinRule::AllBoxes)) return false;
  if (!lone_box_) lone_box_.emplace(*layout_, SideMap(*layout_));
  const std::vector<Square>& others = is_of_boxes ? goals : boxes;
  const std::vector<int> distances =
      lone_box_->distances(others, is_of_boxes ? Motion::Push : Motion::Pull);
  const auto distance_of = [&](Square square) { return best_distance(distances, square); };

  Surplus surplus{is_of_boxes ? kBox : kGoal, label, std::move(is_of_boxes ? boxes : goals)};
  std::ranges::stable_sort(surplus.squares, std::greater{}, distance_of);
  surplus.spare = static_cast<int>(surplus.squares.size() - others.size());
  surplus.useless = static_cast<int>(std::ranges::count(surplus.squares, kNoWay, distance_of));
  if (surplus.useless > surplus.spare) return false;
  const int usable = static_cast<int>(surplus.squares.size()) - surplus.useless;
  count_ *= is_of_boxes ? kMany : ways_to_choose(surplus.spare - surplus.useless, usable);
  count_ = std::min(count_, kMany);
  surpluses_.push_back(std::move(surplus));
  return true;
}

std::optional<Endings::Ending> Endings::draw() {
  budget_.spend(10 * std::ssize(plain_.cells()));
  Ending ending{plain_};
  for (const Surplus& surplus : surpluses_) {
    std::vector<Square> squares = surplus.squares;
    const std::size_t open = surplus.spare - surplus.useless;
    while (!is_first_ && open > 0 && chance_() % 4 != 0) {
      const std::size_t spare = surplus.useless + chance_() % open;
      std::swap(squares[spare], squares[spare + chance_() % (squares.size() - spare)]);
    }
    for (const Square square : std::span(squares).first(surplus.spare)) {
      ending.left_out.push_back(square);
      if (surplus.kind == kGoal) {
        ending.grid[cell_of(square)] &= ~kWholeGoal;
        continue;
      }
      Flags& rest = ending.grid[cell_of(is_first_ ? square : resting_place(square))];
      // On a goal it would leave the boxes more than the goals, which refutes the ending.
      if (!(rest & kGoal)) rest |= labelled(kGoal, surplus.label);
    }
  }
  is_first_ = false;
  std::ranges::sort(ending.left_out);
  if (refuted_.contains(ending.left_out)) return std::nullopt;
  return ending;
}

/// Where some pushes at random take a lone box; often that is where it stands.
Square Endings::resting_place(Square box) {
  const unsigned longest = 1U << chance_() % (kLongestErrandBits + 1);
  for (auto pushes = chance_() % longest; pushes > 0; --pushes) {
    const int after = lone_box_->after(stance_of(box, chance_() % 4), Motion::Push);
    if (after >= 0) box = after / 4;
  }
  return box;
}

void Endings::refute(const Ending& ending) {
  if (count_ < kMany && refuted_.insert(ending.left_out).second) --count_;
}

}  // namespace sokoscope
