#pragma once

#include <deque>
#include <tuple>
#include <vector>

#include "core/analysis/pile.h"
#include "core/solver/features/appraiser.h"
#include "core/solver/search/frontier.h"
#include "core/solver/strategies/strategy.h"

namespace sokoscope {

/// Feature-space search, after Yaron Shoham and Jonathan Schaeffer. It moves one box at a time, as
/// far as it likes, and files each position in a Frontier under the best features on the way to it.
/// The moves that advisors pick are free and the others have a cost; each cell tries its cheapest
/// line first.
class FeatureSearch final : public Strategy {
 public:
  FeatureSearch(Explorer& explorer, const Hotspots& hotspots, Plan plan, Weights weights);

  bool is_exhausted() const override { return !trail_ && frontier_.is_empty(); }
  std::optional<Trail> advance() override;

 private:
  /// A Candidate with its price. The order is total, and the same whenever it is worked out.
  struct Offer {
    int cost = 0;
    int candidate = 0;
    std::uint64_t rank = 0;

    bool operator<(const Offer& other) const {
      return std::tie(cost, rank, candidate) < std::tie(other.cost, other.rank, other.candidate);
    }
  };

  struct Choice {
    std::uint64_t rank = 0;
    BoxMove move;
    int cost = 0;
  };

  /// A position with untried moves. Few are ever tried, so only the next few are kept.
  struct Visit {
    int node = 0;
    int cost = 0;  ///< of the line that leads to it
    CellName cell = 0;
    const Choice* next = nullptr;
    int kept = 0;
    int listed = 0;  ///< how many of all offers have been among the choices
    bool has_more = false;
  };

  struct Entry {
    int cost = 0;
    int visit = 0;
    std::uint64_t rank = 0;

    bool operator<(const Entry& other) const {
      return std::tie(cost, rank, other.visit) < std::tie(other.cost, other.rank, visit);
    }
  };

  void expand(int node, int cost, CellName cell);
  Features make_offers(bool may_hurry);
  void consult_advisors(int node);
  bool is_sound(int node, const BoxMove& move);
  void list_more(Visit& visit);
  void file(int visit);

  Explorer& explorer_;
  Appraiser appraiser_;
  Weights weights_;
  Frontier<Entry> frontier_;
  std::pmr::deque<Visit> visits_;
  Pile<Choice> choices_;
  NodeSet expanded_;
  std::optional<Trail> trail_;

  // Of the position in hand.
  std::span<const Candidate> candidates_;
  bool are_all_offered_ = false;
  std::pmr::vector<Offer> offers_;
  std::pmr::vector<std::pair<int, unsigned>> approved_;  ///< a candidate and its approvals
  std::vector<Choice> batch_;
};

}  // namespace sokoscope
