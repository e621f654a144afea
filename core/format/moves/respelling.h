#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/moves/spelling.h"
#include "core/format/reading/alphabet.h"

namespace sokoscope {

/// A row as it stands in a file, margins included. All views are into the file's text.
struct WrittenRow {
  std::string_view text;
  std::vector<Alphabet::Symbol> cells;  ///< each with its quotation marks, if it has any

  /// `separator` is that of rows.h, or NUL for one symbol a cell.
  static WrittenRow of(std::string_view text, char separator, const Alphabet& alphabet);
};

/// Where cell 0,0 of `old` is among the written cells.
std::optional<Cell> corner_among(std::span<const WrittenRow> rows, const Grid& old);

/// The text from the first of `rows` to the last, changed so that it shows `level` and no longer
/// `old`. Every byte that the change does not call for stays: stand-ins, margins, indentation, and
/// whatever is between two rows. A new cell is spelled as most others of its kind are, or else as
/// in `fresh`, which `spelled_cells` gives. None where `rows` do not spell `old` cell by cell.
std::optional<std::string> respelled_board(std::span<const WrittenRow> rows, const Grid& old,
                                           const Grid& level, const SpelledCells& fresh,
                                           const RowStyle& style);

/// Fails where the board has two values for one kind of cell, and `respelled_board` would turn one
/// into the other.
Result<> check_values_survive(std::span<const WrittenRow> rows, const Grid& old, const Grid& level,
                              const Legend& legend);

}  // namespace sokoscope
