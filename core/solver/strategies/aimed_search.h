#pragma once

#include <array>
#include <random>

#include "core/solver/strategies/climber.h"
#include "core/solver/strategies/square_penalties.h"
#include "core/solver/strategies/strategy.h"

namespace sokoscope {

/// Alternates short greedy searches ("climbs"): forward towards the best position of the last
/// backward climb, then backward towards the best of that one, until they meet. Each direction thus
/// clears the crowded part near its own end, which the other would have to build move for move. It
/// needs no plan, and suits boxes that start among their goals. Sometimes a climb starts from, or
/// aims at, the furthest position of a planned search. It skips moves, so it never proves a level
/// unsolvable.
class AimedSearch final : public Strategy {
 public:
  /// Searches with different seeds fail on different levels.
  AimedSearch(Explorer& forward, Explorer& backward, unsigned seed);

  bool is_exhausted() const override { return false; }
  std::optional<SearchPath> advance() override;

 private:
  void begin_climb();
  void record_summit();
  std::vector<int> tolls() const;
  std::vector<Square> choose_aim();
  std::vector<int> choose_starts(bool goes_on);
  bool one_in(unsigned count) { return chance_() % count == 0; }

  std::array<Explorer*, 2> explorers_;
  std::minstd_rand chance_;
  std::array<Climber, 2> climbers_;
  std::array<SquarePenalties, 2> penalties_;
  std::vector<Square> aim_;
  unsigned climbs_ = 0;
  int side_ = 0;
  int patience_ = 0;  ///< how many moves this climb may try in vain
};

}  // namespace sokoscope
