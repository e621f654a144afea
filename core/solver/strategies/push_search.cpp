#include "core/solver/strategies/push_search.h"

#include <algorithm>

namespace sokoscope {
namespace {

/// Most small levels are solved before the tables of the deeper tests would pay off.
constexpr int kNodesWithoutTests = 2'000;

}  // namespace

PushSearch::PushSearch(Explorer& explorer)
    : explorer_(explorer),
      assignment_(explorer.problem(), explorer.budget(), explorer.problem().target_pieces),
      queue_(&explorer.budget()),
      seen_(&explorer.budget()) {
  for (const int root : explorer.roots()) {
    explorer.go_to(root);
    seen_.insert(root);
    expand(root);
  }
}

std::optional<SearchPath> PushSearch::advance() {
  const auto first = queue_.begin();
  const Candidate candidate = first->second.back();
  first->second.pop_back();
  if (first->second.empty()) queue_.erase(first);

  const Subproblem& problem = explorer_.problem();
  const Square box = candidate.stance / 4;
  const BoxShift shift = problem.layout.shift(box, candidate.stance % 4, problem.motion);
  const std::optional<int> node = explorer_.follow(candidate.parent, {box, shift.to, shift.player});
  if (!node) return std::nullopt;
  if (explorer_.has_arrived()) return explorer_.path_through(candidate.parent, *node);
  if (!seen_.insert(*node)) return std::nullopt;
  if (++expanded_ <= kNodesWithoutTests || explorer_.survives(*node, DeadlockCheck::PassedAll))
    expand(*node);
  return std::nullopt;
}

void PushSearch::expand(int node) {
  const SearchState& state = explorer_.state();
  const Layout& layout = state.layout();
  const Motion motion = explorer_.problem().motion;
  const int bound = assignment_.bound(state.pieces());
  if (bound >= Assignment::kImpossible) return;
  for (const Square box : explorer_.boxes_to_move()) {
    const int label = state.label_part(box);
    std::optional<int> others;
    for (int side = 0; side < 4; ++side) {
      const Square stand = box + layout.offset(side);
      if (!state.reach().contains(stand) || !layout.can_shift(box, side, motion)) continue;
      if (!others) others = bound - assignment_.potential(box + label);
      const int left =
          std::max(0, *others + assignment_.potential(layout.shift(box, side, motion).to + label));
      queue_[left].push_back({node, stance_of(box, side)});
      explorer_.budget().spend(40 + std::min(explorer_.problem().box_count(), 512));
    }
  }
}

}  // namespace sokoscope
