#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/debug/trace/options.h"

namespace sokoscope {

/// A line of a log as cells, whether or not it turns out to be a row of a frame.
struct LogRow {
  int indent = 0;                   ///< blank cells before `cells`
  std::vector<Flags> cells;         ///< from the first that is not blank to the last
  std::vector<std::string> strays;  ///< what was written in the unknown cells, in order
  bool is_numbers = false;          ///< nothing but numbers is written in it
  bool is_separated = false;        ///< something stands between its values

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

 private:
  Flags meaning_of(std::string_view value) const;
  void add(LogRow& row, std::string_view value) const;
  bool read_quoted(std::string_view line, LogRow& row) const;
  bool read_separated(std::string_view line, LogRow& row) const;
  void read_symbols(std::string_view line, LogRow& row) const;

  Legend legend_;
  int cell_width_;
  bool spaces_separate_ = false;  ///< floor has a value of its own
  std::array<Flags, 128> ascii_{};
};

/// The rows of a whole grid on one line, as `[[1, 1], [1, 0]]` or `['###', '#@#']`; else none.
std::vector<std::string_view> rows_in_line(std::string_view line);

}  // namespace sokoscope
