#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/solver/search/subproblem.h"

namespace sokoscope {

/// Which pairs of squares hinder each other: a wall on one would leave a box on the other fewer
/// targets to go to.
class Hotspots {
 public:
  /// On a large board the table is left out, and nothing hinders.
  Hotspots(const Subproblem& problem, Budget& budget);

  /// At least the number of squares.
  std::size_t row_size() const { return row_size_; }

  /// By square: 1 where it or `square` hinders the other, and 2 where both do.
  std::span<const std::uint8_t> row(Square square) const {
    return std::span(table_).subspan(row_of_[square] * row_size_, row_size_);
  }

  void add_row(Square square, std::span<std::uint8_t> sums) const;

 private:
  std::size_t row_size_;
  std::vector<int> row_of_;  ///< by square; row 0 is all zeros
  std::pmr::vector<std::uint8_t> table_;
};

}  // namespace sokoscope
