#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/format/alphabet.h"

namespace sokoscope {

/// Three or more rows that follow each other in source code. It need not be a board.
struct SourceTable {
  /// Views into the text: what is inside a string, or from a row's first value to its last.
  std::vector<std::string_view> rows;
  bool is_of_strings = false;
  int depth = 0;  ///< of the brackets around the rows
  std::string title;
  std::string author;
};

struct SourceTables {
  std::vector<SourceTable> tables;       ///< in the order of the text
  std::vector<std::string_view> pieces;  ///< the first of two strings that are rows, but too few
  std::string title;
  std::string author;
};

/// Titles and authors come from a `Title:` comment above a table, or from JSON keys beside it.
SourceTables find_tables(std::string_view text, const Alphabet& alphabet);

}  // namespace sokoscope
