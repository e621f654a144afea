#include "core/solver/optimal/stances.h"

#include <bit>

namespace sokoscope {
namespace {

/// Stances need a table for each doorway, so their memory grows with the square of the floor.
/// Larger levels do without.
constexpr int kMostStanceFloor = 4'000;

}  // namespace

Stances::Stances(const Subproblem& problem, Budget& budget)
    : problem_(problem), budget_(budget), sides_(&budget) {
  if (kind_for(problem) == Assignment::Of::Squares) return;
  only_side_.resize(problem.layout.square_count());
  sides_.resize(problem.layout.square_count());
  for (const Square square : problem.layout.floor()) {
    const Sides sides = problem.walls.at(square);
    const unsigned free = sides.joined[0] | sides.joined[1] | sides.joined[2] | sides.joined[3];
    only_side_[square] = sides.parts > 1 ? -1 : std::countr_zero(free) % 4;
  }
}

Assignment::Of Stances::kind_for(const Subproblem& problem) {
  const bool is_small = problem.floor_size() <= kMostStanceFloor &&
                        Assignment::is_exact(problem, Assignment::Of::Stances);
  return is_small ? Assignment::Of::Stances : Assignment::Of::Squares;
}

std::span<const int> Stances::of(std::span<const Piece> boxes, Square player) {
  if (only_side_.empty()) return boxes;
  stances_.clear();
  for (const Piece piece : boxes) {
    const Square box = problem_.layout.square_of(piece);
    const int only = only_side_[box];
    stances_.push_back(stance_of(piece, only >= 0 ? only : side_in_doorway(box, player)));
  }
  return stances_;
}

int Stances::side_in_doorway(Square box, Square player) {
  std::pmr::vector<std::uint8_t>& sides = sides_[box];
  if (sides.empty()) {
    Layout layout = problem_.layout;
    layout.set(box, kBox);
    Flood flood(layout);
    sides.resize(layout.square_count());
    for (std::uint8_t side = 0; side < 4; ++side) {
      if (std::countr_zero(problem_.lone_box.joined(stance_of(box, side))) != side) continue;
      flood.run(layout, box + layout.offset(side));
      for (const Square square : flood.squares()) sides[square] = side;
    }
    budget_.spend(5 * problem_.floor_size());
  }
  return sides[player];
}

}  // namespace sokoscope
