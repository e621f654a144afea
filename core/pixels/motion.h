#pragma once

#include <optional>

#include "core/pixels/looks.h"

namespace sokoscope::pixels {

/// What a game showed at its start, and after each of some keys. All have one size.
struct PictureWalk {
  std::vector<Screenshot> pictures;  ///< one more than there are keys
  std::vector<Direction> keys;
};

/// Finds what follows the keys in steps of one size, and from that the cells. It ignores what
/// `noise` holds. None where nothing moves so.
std::optional<Lattice> find_lattice(const PictureWalk& walk, const ChangeMap& noise);

/// The cell in the first picture from which the changes follow the keys best.
std::optional<Cell> find_player(const PictureWalk& walk, LookBook& looks);

}  // namespace sokoscope::pixels
