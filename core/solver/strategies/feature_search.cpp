#include "core/solver/strategies/feature_search.h"

#include <algorithm>
#include <utility>

#include "core/solver/features/advisors.h"

namespace sokoscope {
namespace {

// What a move costs that no advisor has picked.
constexpr int kBestOfItsBox = 2;
constexpr int kAnyOther = 4;
constexpr int kForEachHarm = 1;

constexpr int kFirstChoices = 6;

/// Where a position may have more moves, it is first given only some of them.
constexpr int kMostUnhurriedMoves = 30'000;

/// How many of an advisor's picks may turn out to be lost before it gives up.
constexpr int kMostPicks = 4;

}  // namespace

FeatureSearch::FeatureSearch(Explorer& explorer, const Hotspots& hotspots, Plan plan,
                             Weights weights)
    : explorer_(explorer),
      appraiser_(explorer, hotspots, std::move(plan)),
      weights_(weights),
      frontier_(&explorer.budget()),
      visits_(&explorer.budget()),
      choices_(&explorer.budget()),
      expanded_(&explorer.budget()),
      offers_(&explorer.budget()),
      approved_(&explorer.budget()) {
  for (const int root : explorer.roots()) {
    explorer.go_to(root);
    expanded_.insert(root);
    expand(root, 0, ~CellName{0});
  }
}

std::optional<Trail> FeatureSearch::advance() {
  if (trail_) return trail_;
  const Entry entry = frontier_.pop();
  explorer_.budget().spend(200);
  Visit& parent = visits_[entry.visit];
  const BoxMove move = parent.next++->move;
  if (--parent.kept == 0 && parent.has_more) {
    explorer_.go_to(parent.node);
    make_offers(false);
    list_more(parent);
  }
  file(entry.visit);
  const std::optional<int> node = explorer_.follow(parent.node, move);
  if (!node) return std::nullopt;
  if (explorer_.has_arrived()) return explorer_.trail_through(parent.node, *node);
  if (expanded_.insert(*node) && explorer_.survives(*node, Health::Examined)) {
    expand(*node, entry.cost, parent.cell);
  }
  return trail_;
}

void FeatureSearch::expand(int node, int cost, CellName cell) {
  const Features now = make_offers(true);
  if (offers_.empty()) return;
  consult_advisors(node);
  visits_.push_back({node, cost, std::min(cell, weights_.cell_of(now))});
  list_more(visits_.back());
  file(static_cast<int>(visits_.size()) - 1);
}

/// Prices the moves from the explorer's scene, and gives its features.
Features FeatureSearch::make_offers(bool may_hurry) {
  const Features now = appraiser_.measure();
  const Course& course = explorer_.course();
  candidates_ = {};
  if (may_hurry && course.box_count() * std::int64_t{course.floor_size()} > kMostUnhurriedMoves) {
    candidates_ = appraiser_.some_candidates();
  }
  are_all_offered_ = candidates_.empty();
  if (are_all_offered_) candidates_ = appraiser_.candidates();
  offers_.resize(candidates_.size());
  approved_.clear();
  batch_.clear();
  for (int index = 0; index < std::ssize(candidates_);) {
    const Square box = candidates_[index].move.from;
    int best = index;
    for (; index < std::ssize(candidates_) && candidates_[index].move.from == box; ++index) {
      const Candidate& candidate = candidates_[index];
      const int harms = (candidate.after.regions > now.regions) + (candidate.after.left > now.left);
      offers_[index] = {kAnyOther + kForEachHarm * harms, index, weights_.rank_of(candidate.after)};
      if (offers_[index].rank <= offers_[best].rank) best = index;
      const unsigned approvals = approvals_of(now, candidate);
      if (approvals != 0) approved_.emplace_back(index, approvals);
    }
    offers_[best].cost -= kAnyOther - kBestOfItsBox;
  }
  return now;
}

void FeatureSearch::consult_advisors(int node) {
  for (unsigned advisor = 0; advisor < kAdvisors.size(); ++advisor) {
    for (int picks = 0; picks < kMostPicks; ++picks) {
      std::pair<int, unsigned>* pick = nullptr;
      for (auto& approved : approved_) {
        if ((approved.second >> advisor & 1) == 0) continue;
        if (!pick || offers_[approved.first].rank < offers_[pick->first].rank) pick = &approved;
      }
      explorer_.budget().spend(2 * std::ssize(approved_));
      if (!pick) break;
      const BoxMove& move = candidates_[pick->first].move;
      if (std::ranges::count(batch_, move, &Choice::move) > 0) break;
      if (is_sound(node, move)) {
        batch_.push_back({offers_[pick->first].rank, move});
        break;
      }
      pick->second = 0;
    }
  }
  std::ranges::stable_sort(batch_, {}, &Choice::rank);
}

bool FeatureSearch::is_sound(int node, const BoxMove& move) {
  const std::optional<int> child = explorer_.follow(node, move);
  if (!child) return false;
  if (explorer_.has_arrived()) trail_ = explorer_.trail_through(node, *child);
  return explorer_.survives(*child, Health::Examined);
}

/// Gives `visit` the advisors' picks, if they have been consulted, and the next of its offers.
void FeatureSearch::list_more(Visit& visit) {
  const int count = std::min<int>(std::ssize(offers_), 4 * visit.listed + kFirstChoices);
  std::partial_sort(offers_.begin(), offers_.begin() + count, offers_.end());
  for (int i = visit.listed; i < count; ++i) {
    batch_.push_back({offers_[i].rank, candidates_[offers_[i].candidate].move, offers_[i].cost});
  }
  visit.next = choices_.add(batch_).data();
  visit.kept = static_cast<int>(batch_.size());
  visit.listed = are_all_offered_ ? count : 0;
  visit.has_more = !are_all_offered_ || count < std::ssize(offers_);
  explorer_.budget().spend(5 * std::ssize(offers_) + 50 * count);
}

void FeatureSearch::file(int visit) {
  const Visit& from = visits_[visit];
  if (from.kept > 0)
    frontier_.push(from.cell, {from.cost + from.next->cost, visit, from.next->rank});
}

}  // namespace sokoscope
