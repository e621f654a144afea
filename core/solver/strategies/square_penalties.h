#pragma once

#include <span>
#include <vector>

#include "core/analysis/layout.h"

namespace sokoscope {

/// Guided local search, after Voudouris and Tsang: remembers the squares on which one direction's
/// climbs keep ending with a box that the other direction does not have. Later climbs deal with
/// those boxes first, while there is still room, and get stuck elsewhere if at all.
class SquarePenalties {
 public:
  explicit SquarePenalties(int square_count) : penalties_(square_count) {}

  /// Lets all penalties fade a little, and raises those of `boxes` that `others` lacks. Both are in
  /// reading order.
  void record(std::span<const Square> boxes, std::span<const Square> others);

  /// 1 after one climb, and always below 10.
  int at(Square square) const { return penalties_[square] / kUnit; }

 private:
  static constexpr int kUnit = 1'000;

  std::vector<int> penalties_;
};

}  // namespace sokoscope
