#pragma once

#include <span>
#include <vector>

#include "core/solver/search/subproblem.h"

namespace sokoscope {

/// A lower bound on the pushes that are left: the cheapest way to give each box a target of its
/// own, were it alone. On levels too large for that, each box counts its nearest target.
class Assignment {
 public:
  /// A bound of this or more means that there is no assignment.
  static constexpr int kImpossible = 1 << 29;

  /// How a box is identified: by its piece, or by its stance, which is its piece and the side
  /// that the player is on.
  enum class Of : std::uint8_t { Squares, Stances };

  Assignment(const Subproblem& problem, Budget& budget, std::span<const Piece> targets,
             Of boxes = Of::Squares);

  /// From a table that `fits`, with a row of `size` costs for each way that a box can be. No box is
  /// in row 0.
  Assignment(std::pmr::vector<int> costs, int size, Budget& budget);
  static bool fits(int rows, int size);
  static int cost_of(int pushes, int size);

  /// Whether the level is small enough for a real assignment.
  static bool is_exact(const Subproblem& problem, Of boxes);

  /// The bound for `boxes`. It updates the previous assignment, so it is quick if few boxes have
  /// moved.
  int bound(std::span<const Square> boxes);

  /// The square's dual value in the last assignment. Moving a box from a to b raises the bound by
  /// at least `potential(b) - potential(a)`.
  int potential(Square square) const;

 private:
  const int* costs_of(Square square) const { return &costs_[square * size_]; }
  void make_room();
  void assign(Square box);

  std::span<const int> nearest_;
  Budget& budget_;
  int size_;
  std::pmr::vector<int> costs_;  ///< by square, then target; empty on large levels
  std::vector<Square> box_of_;   ///< by target; 0 for none
  std::vector<int> price_;       ///< by target: the dual values of the Hungarian method
  std::vector<std::uint8_t> is_waiting_;
  std::vector<int> slack_;
  std::vector<int> came_from_;
  std::vector<int> open_;
};

}  // namespace sokoscope
