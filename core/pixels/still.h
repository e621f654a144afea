#pragma once

#include <optional>

#include "core/model/grid.h"
#include "core/pixels/looks.h"

namespace sokoscope::pixels {

/// A picture of a level, cut into cells.
struct CutPicture {
  Screenshot picture;
  Lattice lattice;
  std::vector<LookId> looks;  ///< by cell, in reading order; look 0 is the commonest
  std::vector<Cell> samples;  ///< a cell of each look
};

/// Finds the grid at which the picture is made of the fewest tiles, or one whose cells are about
/// `cell_size` pixels wide. Fails where no grid repeats its tiles.
Result<CutPicture> cut_picture(const Screenshot& picture, std::optional<double> cell_size = {});

/// `names` has what the user said of each look, or kUnknown. Once there is a player, what lies
/// beyond the walls of its room is left out.
Grid level_in(const CutPicture& cut, const std::vector<Flags>& names);

}  // namespace sokoscope::pixels
