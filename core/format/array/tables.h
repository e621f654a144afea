#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/format/array/syntax.h"
#include "core/format/text/rows.h"

namespace sokoscope {

/// Three or more rows that follow each other in source code. It need not be a board.
struct SourceTable {
  /// Views into the text: what is inside a string, or from a row's first value to its last.
  std::vector<std::string_view> rows;
  std::vector<RowKind> kinds;  ///< one a row
  bool is_of_strings = false;
  Escapes escapes = Escapes::None;  ///< of its strings
  const Syntax* syntax = &kAnySyntax;
  int depth = 0;         ///< of the brackets around the rows
  std::string_view key;  ///< of the variable or key that it stands under, if there is one
  std::string title;
  std::string author;
  std::string_view computed;  ///< where code makes a row, as in `"#" * 7`; else empty
};

/// What looks like a board or a row of one, and is in no table.
struct UnreadSource {
  std::string_view start;  ///< a view into the text
  std::string_view message;
};

struct SourceTables {
  std::vector<SourceTable> tables;            ///< in the order of the text
  std::vector<SourceTable> in_other_symbols;  ///< strings of a few characters that are no cells
  std::vector<UnreadSource> unread;
  std::vector<std::string_view> conditions;  ///< each `#if` within a list
  bool keeps_strings = false;  ///< every run of strings is a table, whatever they hold
};

/// Titles and authors come from a `Title:` comment above a table; level_keys.h reads those under
/// keys.
SourceTables find_tables(std::string_view text, const Alphabet& alphabet, const Syntax& syntax);

/// Each run of three strings or more, whatever they hold.
std::vector<SourceTable> find_string_runs(std::string_view text, const Syntax& syntax);

}  // namespace sokoscope
