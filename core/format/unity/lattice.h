#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/format/unity/things.h"

namespace sokoscope {

/// Where the cells of a board lie in a scene. Seen from the front or from above, x goes right, and
/// y or z goes up.
struct UnityLattice {
  int up = 1;                        ///< the axis, 1 for y or 2 for z
  std::array<double, 2> step{1, 1};  ///< along x, and along `up`
  std::array<double, 2> phase{};     ///< the middle of some cell
  bool is_guess = false;

  double cell_size() const { return std::min(step[0], step[1]); }
  Cell cell_at(const UnityPoint& point) const;

  /// From the middle of the nearest cell, in cells: 0 to 0.5.
  double offset_at(const UnityPoint& point) const;

  /// It is longer than a cell, so that its position need not be the middle of one.
  bool is_large(const UnityThing& thing) const;

  /// The cells whose middles lie in `bounds`.
  CellRange cells_in(const UnityBounds& bounds) const;
};

/// Further than this from the middle of a cell, a thing stands between cells.
inline constexpr double kMostOffCell = 0.35;

/// The lattice that nearly all of `things` keep to; none if there is no such.
std::optional<UnityLattice> lattice_of(const std::vector<UnityThing>& things);

}  // namespace sokoscope
