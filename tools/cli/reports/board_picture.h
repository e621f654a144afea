#pragma once

#include <string>
#include <vector>

#include "core/model/grid.h"
#include "tools/cli/console.h"

namespace sokoscope {

// A board with kinds that classic Sokoban lacks is followed by its legend.

/// The rows of `grid` with their numbers, and beside them its walls with a `^` on each of `marked`.
/// Of a large board only the part around the first mark is drawn.
std::string marked_board(const Grid& grid, const std::vector<Cell>& marked, const Pen& pen);

struct CaptionedGrid {
  std::string caption;
  Grid grid;
};

/// Grids in a row under their captions, and last a map with a `^` on each of `marked`, which are
/// in reading order. Empty grids are left out, and of large ones only the part around the first
/// mark is drawn.
std::string boards_side_by_side(std::vector<CaptionedGrid> boards, const std::vector<Cell>& marked,
                                const Pen& pen);

/// All the rows, indented.
std::string plain_board(const Grid& grid);

}  // namespace sokoscope
