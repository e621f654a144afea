#include "core/solver/general/push_bound.h"

#include <algorithm>
#include <numeric>

namespace sokoscope {

PushBound::PushBound(const PackedGame& game, Objective objective, Budget& budget)
    : board_(game.board()),
      budget_(budget),
      paths_(board_, game.start(), game.area(), &budget),
      box_count_(game.start().boxes.size()),
      goal_count_(board_.goals().size()) {
  const WinRule win = board_.rules().win;
  discards_ = win == WinRule::AllBoxes ? box_count_ : std::max(0, box_count_ - goal_count_);
  if (win != WinRule::AllGoals) {
    const auto is_hole = [&](Square at) { return (board_.ground(at, game.start()) & kHole) != 0; };
    discards_ = std::min<int>(discards_, std::ranges::count_if(game.area().floor(), is_hole));
  }
  const int places = goal_count_ + discards_;
  if (win == WinRule::AllBoxes) blanks_ = std::max(0, places - box_count_);
  for (const Label label : paths_.labels()) {
    first_row_[label] = first_discarded_;
    first_discarded_ += board_.square_count();
  }
  if (box_count_ > 0 && places == box_count_ + blanks_ &&
      Assignment::fits(first_discarded_ + places, places)) {
    std::optional<LoneBox> lone_box;
    if (objective != Objective::FewestPushes && !board_.uses(kChains)) {
      lone_box.emplace(game.area(), SideMap(game.area()));
    }
    make_assignment(places, lone_box);
  }
}

void PushBound::make_assignment(int places, const std::optional<LoneBox>& lone_box) {
  const int none = Assignment::cost_of(kNoWay, places);
  std::pmr::vector<int> costs((first_discarded_ + places) * places, none, &budget_);
  const auto fill_place = [&](int place, Label label, auto pushes_from) {
    for (Square square = 0; square < board_.square_count(); ++square) {
      costs[row_of({square, label}) * places + place] =
          Assignment::cost_of(pushes_from(square), places);
    }
    budget_.spend(20 * board_.square_count());
  };
  int place = 0;
  board_.goals().for_each([&](Square goal) {
    const Label label = label_of(board_.ground(goal), kGoal);
    if (std::ranges::binary_search(paths_.labels(), label)) {
      const std::pmr::vector<int> distances = paths_.distances(std::span(&goal, 1));
      std::vector<int> by_stance;
      if (lone_box) by_stance = lone_box->distances(std::span(&goal, 1), Motion::Push);
      fill_place(place, label, [&](Square square) {
        return lone_box && best_distance(by_stance, square) == kNoWay ? kNoWay : distances[square];
      });
    }
    ++place;
  });
  for (; place < places; ++place) {
    for (const Label label : paths_.labels()) {
      fill_place(place, label, [&](Square square) { return paths_.to_discard({square, label}); });
    }
  }
  for (int row = 0; row < places; ++row) {
    const int first = row < box_count_ ? goal_count_ : 0;
    std::fill_n(costs.begin() + (first_discarded_ + row) * places + first, places - first, 0);
  }
  assignment_.emplace(std::move(costs), places, budget_);
}

PushBound::Measure PushBound::of(PackedBoxes boxes) {
  budget_.spend(40 * (box_count_ + blanks_));
  if (goal_count_ + discards_ != box_count_ + blanks_) return {};
  boxes_.clear();
  int farthest = 0;
  for (const int packed : boxes) {
    if (PackedGame::is_in_hole(packed)) continue;
    const LabelledBox box = boxes_.emplace_back(PackedGame::box_of(packed));
    farthest = std::max(farthest, std::min(paths_.to_goal(box), paths_.to_discard(box)));
  }
  if (farthest == kNoWay) return {};
  stuck_.clear();
  for (const LabelledBox box : paths_.frozen_among(boxes_)) {
    if (paths_.to_goal(box) == 0) continue;
    if (!paths_.may_stay(box.label)) return {};
    stuck_.push_back(box);
  }
  std::ranges::sort(stuck_);
  std::erase_if(boxes_, [&](LabelledBox box) { return std::ranges::binary_search(stuck_, box); });

  const int steps = assignment_ ? steps_by_assignment() : steps_by_nearest_goals();
  if (steps >= Assignment::kImpossible) return {};
  const int at_once = std::clamp(box_count_, 1, board_.rules().push);
  return {std::max(farthest, (steps + at_once - 1) / at_once), steps};
}

int PushBound::steps_by_assignment() {
  values_.clear();
  for (const LabelledBox box : boxes_) values_.push_back(row_of(box));
  for (int row = static_cast<int>(boxes_.size()); row < box_count_ + blanks_; ++row) {
    values_.push_back(first_discarded_ + row);
  }
  return assignment_->bound(values_);
}

/// To a goal, or to a hole where boxes that are left over must go there.
int PushBound::to_nearest_end(LabelledBox box) const {
  const bool needs_no_hole = board_.rules().win == WinRule::AllGoals;
  return std::min(paths_.to_goal(box), needs_no_hole ? kNoWay : paths_.to_discard(box));
}

int PushBound::guess_change(PackedBoxes before, Square from, int pushed) const {
  const auto square_of = [](int packed) { return PackedGame::box_of(packed).square; };
  const int was =
      to_nearest_end(PackedGame::box_of(*std::ranges::lower_bound(before, from, {}, square_of)));
  const int is = PackedGame::is_in_hole(pushed) ? 0 : to_nearest_end(PackedGame::box_of(pushed));
  return std::clamp(is - was, -1, 1);
}

/// Where only the goals count, the boxes that are nearest to one are taken to fill them.
int PushBound::steps_by_nearest_goals() {
  const WinRule win = board_.rules().win;
  if (win != WinRule::AllBoxes && std::ssize(boxes_) < goal_count_) return Assignment::kImpossible;
  values_.clear();
  for (const LabelledBox box : boxes_) values_.push_back(to_nearest_end(box));
  if (win == WinRule::AllGoals) {
    std::nth_element(values_.begin(), values_.begin() + goal_count_, values_.end());
    values_.resize(goal_count_);
  }
  if (std::ranges::count(values_, kNoWay) > 0) return Assignment::kImpossible;
  const std::int64_t total = std::accumulate(values_.begin(), values_.end(), std::int64_t{0});
  return static_cast<int>(std::min<std::int64_t>(total, Assignment::kImpossible - 1));
}

}  // namespace sokoscope
