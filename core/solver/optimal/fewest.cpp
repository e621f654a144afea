#include "core/solver/optimal/fewest.h"

#include <algorithm>

#include "core/solver/optimal/fewest_moves_search.h"
#include "core/solver/optimal/guided_search.h"
#include "core/solver/optimal/two_way_search.h"

namespace sokoscope {
namespace {

/// The effort after which the clearing search joins in. Most small levels are finished sooner.
constexpr Effort kClearingBeginsAt = 1'000'000;

/// The fixed memory that the clearing search and the guided search need for each square.
constexpr std::size_t kClearingBytesPerSquare = 192;

/// Each push takes a box to a square of the other colour, so all solutions have the same parity.
constexpr int kLeastGain = 2;

/// Proves a bound by clearing the board, and then looks for a solution that meets it.
class ClearingProof {
 public:
  ClearingProof(const Task& task, const Subproblem& problem, Budget& budget)
      : task_(task),
        problem_(problem),
        budget_(budget),
        detours_(problem, task.player, budget),
        clearing_(std::in_place, problem, detours_, task.player, budget) {}

  int bound() const { return bound_; }
  bool is_at_its_end() const { return !clearing_ && !guided_; }
  const std::optional<Pushes>& solution() const { return solution_; }

  /// `known` is a bound from elsewhere.
  void advance(int known) {
    if (guided_) {
      if (!guided_->is_exhausted()) solution_ = guided_->advance();
      if (solution_ || guided_->is_exhausted() || known > bound_) guided_.reset();
    } else if (!clearing_->is_finished()) {
      clearing_->advance();
    } else {
      if (clearing_->has_cleared())
        guided_.emplace(task_, problem_, detours_, clearing_->stages(), budget_);
      bound_ = guided_ ? detours_.fixed_pushes() + clearing_->least_detours() : kNoWay;
      clearing_.reset();
    }
    if (clearing_) bound_ = detours_.fixed_pushes() + clearing_->least_detours();
  }

 private:
  const Task& task_;
  const Subproblem& problem_;
  Budget& budget_;
  Detours detours_;
  std::optional<ClearingSearch> clearing_;
  std::optional<GuidedSearch> guided_;
  std::optional<Pushes> solution_;
  int bound_ = 0;
};

}  // namespace

std::optional<Pushes> search_for_fewest(const Task& task, Objective objective, Budget& budget) {
  const Subproblem problem(task, Motion::Push);
  if (problem.has_dead_box()) return std::nullopt;
  if (objective == Objective::FewestMoves) return FewestMovesSearch(task, problem, budget).run();
  TwoWaySearch search(task, problem, budget);
  const bool can_clear =
      !task.area.has_labels() && Stances::kind_for(problem) == Assignment::Of::Stances;
  std::optional<ClearingProof> proof;
  // How far the two-way search is ahead of its share, which is a third of the effort.
  Effort lead = -kClearingBeginsAt;
  while (true) {
    const int bound = std::max(search.bound(), proof ? proof->bound() : 0);
    if (search.best_length() != kNoWay && search.best_length() - kLeastGain < bound)
      return search.best();
    if (proof && proof->solution() && std::ssize(*proof->solution()) - kLeastGain < bound &&
        std::ssize(*proof->solution()) <= search.best_length()) {
      return proof->solution();
    }
    if (bound == kNoWay) return std::nullopt;
    const Effort before = budget.effort();
    if (lead <= 0 || !can_clear || (proof && proof->is_at_its_end())) {
      search.advance();
      lead += budget.effort() - before;
      continue;
    }
    if (!proof) {
      budget.charge(kClearingBytesPerSquare * task.area.square_count());
      proof.emplace(task, problem, budget);
    }
    proof->advance(bound);
    lead -= (budget.effort() - before) / 2;
  }
}

}  // namespace sokoscope
