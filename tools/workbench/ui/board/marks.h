#pragma once

#include "tools/workbench/ui/board/geometry.h"
#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// Of `count` columns that are `width` pixels wide, every how many have room for their number.
int numbering_step(const Ui& ui, float width, int count);

/// A number in the upper left or the lower right corner of a cell, if it fits.
void corner_number(const Ui& ui, Rect cell, int number, Colour colour, Align align);

void draw_coordinates(const Ui& ui, const Geometry& geometry, const Grid& grid);

/// The overlays that lie on the floor, and those that lie on the pieces.
void draw_floor_overlays(const Ui& ui, const Geometry& geometry);
void draw_top_overlays(const Ui& ui, const Geometry& geometry);

/// The hint, the box that was picked up, and the trail of the selected box.
void draw_guides(const Ui& ui, const Geometry& geometry);

/// A frame around each cell, large enough to be found on any board.
void mark_cells(const Ui& ui, const Geometry& geometry, std::span<const Cell> cells, Colour colour);

}  // namespace sokoscope
