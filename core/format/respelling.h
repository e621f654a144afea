#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/alphabet.h"
#include "core/format/spelling.h"

namespace sokoscope {

/// A row as it stands in a file, margins included. All views are into the file's text.
struct WrittenRow {
  std::string_view text;
  std::vector<Alphabet::Symbol> cells;  ///< each with its quotation marks, if it has any

  /// `separator` is that of rows.h, or NUL for one symbol a cell.
  static WrittenRow of(std::string_view text, char separator, const Alphabet& alphabet);
};

/// The text from the first of `rows` to the last, changed so that it shows `level` and no longer
/// `old`. Every byte that the change does not call for stays: stand-ins, margins, indentation, and
/// whatever is between two rows. `fresh` is `level` as `spelled_cells` gives it. None where `rows`
/// do not spell `old` cell by cell.
std::optional<std::string> respelled_board(std::span<const WrittenRow> rows, const Grid& old,
                                           const Grid& level, const SpelledCells& fresh,
                                           const RowStyle& style);

}  // namespace sokoscope
