#pragma once

#include <string>
#include <unordered_map>

#include "core/screen/locator.h"

namespace sokoscope::screen {

/// How cells lie on the first screen. They cover all of it, since the board's bounds are found
/// later.
struct CellLattice {
  GlyphWidths widths = GlyphWidths::AsDrawn;
  int cell_height = 1;
  int cell_width = 1;
  Cell origin;  ///< of cell 0,0; it may lie off the screen

  /// Places in a cell at which every cell of the board has a line or a bracket.
  std::vector<Cell> rules;

  Cell place_of(Cell cell) const {
    return {origin.row + cell.row * cell_height, origin.column + cell.column * cell_width};
  }
  Cell cell_at(Cell place) const {
    return {(place.row - origin.row) / cell_height, (place.column - origin.column) / cell_width};
  }
  CellArea places_of(const CellArea& cells) const {
    return {place_of(cells.corner), cells.height * cell_height, cells.width * cell_width};
  }
};

/// Whether it may be a part of the lines between cells, or of a printed list.
bool is_rule_glyph(const Glyph& glyph);

/// A look is how a cell is drawn: its glyphs with their colours. This numbers the distinct ones.
using LookId = int;

/// Numbers the looks of one lattice.
class LookTable {
 public:
  static constexpr LookId kBlank = 0;
  static constexpr LookId kUnruled = 1;  ///< outside a board whose cells have rules

  explicit LookTable(CellLattice lattice);

  const CellLattice& lattice() const { return lattice_; }

  /// `screen` has the lattice's widths, and its board lies `shift` rows lower than at first.
  LookId read(const Screen& screen, int shift, Cell cell);

  /// Without spaces around it, so a cell that is only coloured has none.
  const std::string& text(LookId look) const { return entries_[look].text; }

  /// What a legend may call it, the plainest first: `#`, `##`, `##/blue`, `on-green`. Other looks
  /// may share all but the last.
  std::vector<std::string> names(LookId look) const;

 private:
  struct Entry {
    std::string text;
    std::string style;
  };

  CellLattice lattice_;
  std::unordered_map<std::u32string, LookId> ids_;
  std::vector<Entry> entries_;
  std::vector<Glyph> glyphs_;
  std::u32string key_;
};

/// The looks of a screen's cells.
class LookGrid {
 public:
  LookGrid() = default;

  /// With at least so many cells, whatever the screen holds.
  LookGrid(LookTable& looks, const Screen& screen, int least_height = 0, int least_width = 0);

  const CellArea& area() const { return area_; }

  /// The cell must be in the area.
  LookId operator[](Cell cell) const { return looks_[cell.row * area_.width + cell.column]; }
  LookId& operator[](Cell cell) { return looks_[cell.row * area_.width + cell.column]; }

 private:
  CellArea area_;
  std::vector<LookId> looks_;
};

/// A room with walls of one look all round.
struct Enclosure {
  LookId wall = 0;
  std::vector<Cell> inside;
  CellArea bounds;  ///< with the walls
};

/// `visited` has the cell after each step of the player. A look that was walked on is less likely
/// to be the wall, but may be, since a faulty game walks through walls.
std::optional<Enclosure> find_enclosure(const LookGrid& grid, Cell player,
                                        const std::vector<Cell>& visited);

}  // namespace sokoscope::screen
