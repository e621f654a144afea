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
  /// On a large board no table is built, and no pair of squares counts as hindering.
  Hotspots(const Subproblem& problem, Budget& budget);

  /// The length of a row: the number of squares, plus padding.
  std::size_t row_size() const { return row_size_; }

  /// Indexed by square: 1 if one of that square and `square` hinders the other, 2 if each does, and
  /// otherwise 0.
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
