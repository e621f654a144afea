#pragma once

#include <array>

#include "core/screen/looks.h"

namespace sokoscope::screen {

/// What a game showed at a fresh start, and after each of some keys.
struct ScreenWalk {
  std::vector<Screen> frames;   ///< one more than there are keys
  std::vector<Direction> keys;  ///< where each is meant to go
};

/// The board's cells and the keys' directions, as learned from watching the player move.
struct BoardGeometry {
  CellLattice lattice;
  Screen first;               ///< at the lattice's widths
  Cell player;                ///< its cell there
  std::vector<Cell> visited;  ///< after each step, in order

  /// By the direction that a key is meant for: where it took the player, if anywhere.
  std::array<std::optional<Direction>, 4> goes;
};

/// Finds the glyph that follows the keys in steps of one size, and from that the cells. It assumes
/// nothing of what the glyphs mean, of which key goes where, or that boxes can be pushed. None
/// where nothing moves so.
std::optional<BoardGeometry> find_geometry(const std::vector<ScreenWalk>& walks);

/// A quick test of whether anything but a counter has changed.
bool shows_motion(const Screen& before, const Screen& after);

}  // namespace sokoscope::screen
