#pragma once

#include "core/format/legend.h"
#include "core/pixels/survey.h"
#include "core/pixels/tile_sheet.h"

namespace sokoscope::pixels {

/// A game's level, as read off its first picture.
struct PicturedLevel {
  Cell corner;  ///< in the lattice; the grid's cells count from it
  Grid grid;
  std::map<Cell, LookId> start;  ///< of the room and its walls; anything may be drawn elsewhere
  std::map<LookId, Flags> meanings;
  std::vector<probe::Tile> special_tiles;  ///< that the legend names as ice, holes and the like

  /// Cells that may be other than they seem, so that no fault may rest on them: a floor of a rare
  /// look may be ice, and a wall that was never tried may be a box.
  std::set<Cell> unsure;
  std::set<Cell> unseen;  ///< what lies under their boxes

  bool has_sure_goals = false;  ///< no other look could be the goals'
  TileSheet sheet;

  /// Why the level cannot be played; empty if it can.
  std::string question;

  Cell in_lattice(Cell cell) const { return {cell.row + corner.row, cell.column + corner.column}; }
};

/// What was pushed is a box, what was walked on is ground, and the rest is wall. The goals are the
/// ground that bears a mark, of which there is as much as there are boxes. `legend` overrules that.
PicturedLevel interpret(const Findings& findings, LookBook& looks, const Legend& legend);

/// As Legend::parse takes it, without the tiles whose meaning is unknown.
std::string legend_of(const TileSheet& sheet, const Labels& labels);

}  // namespace sokoscope::pixels
