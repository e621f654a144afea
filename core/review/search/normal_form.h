#pragma once

#include <optional>

#include "core/model/grid.h"

namespace sokoscope {

/// The four turns of a board, each also mirrored, are numbered from 0, which changes nothing.
inline constexpr int kOrientations = 8;

/// Where `cell` of a grid of this size comes to lie.
Cell oriented(Cell cell, int orientation, int height, int width);
Direction oriented(Direction direction, int orientation);
Grid oriented(const Grid& grid, int orientation);

/// The floor that the player could walk on if no box were in the way, with what stands on it.
struct PlayArea {
  Grid grid;    ///< cropped to that floor, and all else is wall
  Cell corner;  ///< the cell of the level that is 0,0 here
};

/// None for a grid with a stray symbol or without exactly one player.
std::optional<PlayArea> play_area_of(const Grid& grid);

/// Whether `grid` has a box off a goal, or a goal with no box, that its play area `inside` lacks.
bool has_stranded_pieces(const Grid& grid, const Grid& inside);

/// One grid for all the ways of drawing a classic puzzle: its play area in a fixed orientation,
/// with the player on the first cell that it can walk to. None as above.
std::optional<Grid> normal_form(const Grid& grid);

}  // namespace sokoscope
