#pragma once

#include <vector>

#include "core/edit/region.h"

namespace sokoscope {

/// By Grid::index_of, the cells that a player could walk to if no box were in the way.
std::vector<bool> walkable_cells(const Grid& grid);

/// By Grid::index_of, the bare floor that the walls leave open to the edge, and no player can
/// reach.
std::vector<bool> outside_cells(const Grid& grid);

/// The smallest region that holds all but bare floor; the whole grid where there is nothing else.
Region content_of(const Grid& grid);

/// The grid without the empty rows and columns around it.
inline Grid cropped(const Grid& grid) { return copied(grid, content_of(grid)); }

/// Closes an open border, with walls around all that the player can walk on within the level's
/// content. A level that is closed stays as it is. With no player, the whole content is walled in.
Grown walled_in(const Grid& grid);

}  // namespace sokoscope
