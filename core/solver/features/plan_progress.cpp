#include "core/solver/features/plan_progress.h"

#include <utility>

#include "core/analysis/lone_box.h"

namespace sokoscope {

PlanProgress::PlanProgress(const Layout& layout, Plan plan)
    : plan_(std::move(plan)),
      placed_remoteness_(length() + 1),
      left_with_(layout.square_count(), kNoWay) {
  plan_.remoteness.resize(layout.square_count());
  for (const Square square : plan_.first_squares) plan_.remoteness[square] = 0;
  for (int left = static_cast<int>(plan_.steps.size()); const Plan::Step& step : plan_.steps) {
    placed_remoteness_[left - 1] =
        placed_remoteness_[left] + remoteness(step.to) - remoteness(step.from);
    --left;
  }
}

void PlanProgress::set_position(const Layout& layout, Square lifted) {
  for (const Square square : wanted_) left_with_[square] = kNoWay;
  wanted_.clear();
  const auto is_empty = [&](Square square) {
    return square == lifted || !layout.has(square, kBox);
  };
  int missing = 0;
  Square all_missing = 0;  // their exclusive or, which is the square itself when one is missing
  for (const Square square : plan_.first_squares) {
    if (!is_empty(square)) continue;
    ++missing;
    all_missing ^= square;
    wanted_.push_back(square);
  }
  int left = static_cast<int>(plan_.steps.size());
  left_ = left + missing;
  for (const Square square : wanted_) left_with_[square] = left_ - 1;
  for (const Plan::Step& step : plan_.steps) {
    --left;
    if (step.from != 0 && is_empty(step.from)) {
      --missing;
      all_missing ^= step.from;
    }
    if (is_empty(step.to)) {
      ++missing;
      all_missing ^= step.to;
    }
    if (missing == 0) left_ = left;
    if (missing != 1) continue;
    left_with_[all_missing] = left;
    wanted_.push_back(all_missing);
  }
}

void PlanProgress::mark_placed(std::vector<std::uint8_t>& is_placed) const {
  is_placed.assign(left_with_.size(), 0);
  for (const Square square : plan_.first_squares) is_placed[square] = 1;
  for (int step = 0; step < std::ssize(plan_.steps) - left_; ++step) {
    is_placed[plan_.steps[step].from] = 0;
    is_placed[plan_.steps[step].to] = 1;
  }
}

}  // namespace sokoscope
