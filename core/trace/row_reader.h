#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/trace/options.h"

namespace sokoscope::trace {

/// A line of a log as cells, whether or not it turns out to be a row of a frame.
struct LogRow {
  int indent = 0;                   ///< blank cells before `cells`
  std::vector<Flags> cells;         ///< from the first that is not blank to the last
  std::vector<std::string> strays;  ///< what was written in the unknown cells, in order
  bool is_numbers = false;          ///< nothing but numbers is written in it
  bool is_separated = false;        ///< something stands between its values
  int width = 0;                    ///< in cells, with the blanks at both ends
  std::string floor_symbol;         ///< how its first floor is written; empty if it has none

  int end() const { return indent + static_cast<int>(cells.size()); }
  Flags at(int column) const {
    return column >= indent && column < end() ? cells[column - indent] : kFloor;
  }
};

/// Reads the ways in which games print a row: symbols side by side or padded, values with
/// separators, and lists as a language prints them.
class RowReader {
 public:
  explicit RowReader(const TraceOptions& options);

  LogRow read(std::string_view line) const;

  /// Glyphs such as `■` take one column in some terminals and two in others. If `line` is a row
  /// only where they take two, they do from now on. Returns whether that is new.
  bool learn_glyph_width(std::string_view line);

  /// The last byte of `line` that no row can hold; 0 if there is none.
  std::size_t last_foreign_byte(std::string_view line) const;

  /// Whether `character` is a cell by itself.
  bool is_symbol(char character) const { return meaning_of({&character, 1}) != kUnknown; }

  int cell_width() const { return cell_width_; }

 private:
  Flags meaning_of(std::string_view value) const;
  void add(LogRow& row, std::string_view value) const;
  bool read_quoted(std::string_view line, LogRow& row) const;
  bool read_separated(std::string_view line, LogRow& row) const;
  void read_symbols(std::string_view line, LogRow& row) const;
  int columns_of(std::string_view glyph) const;

  Legend legend_;
  int cell_width_;
  bool spaces_separate_ = false;  ///< floor has a value of its own
  bool has_wide_glyphs_ = false;  ///< every glyph beyond ASCII takes two columns
  std::array<Flags, 128> ascii_{};
  std::array<bool, 256> may_be_in_row_{};  ///< by byte
};

/// Drops text that stands well to the right of a row's last wall, such as a count of moves.
void drop_side_text(LogRow& row);

/// The rows of a whole grid on one line, as `[[1, 1], [1, 0]]` or `['###', '#@#']`; else none.
std::vector<std::string_view> rows_in_line(std::string_view line);

}  // namespace sokoscope::trace
