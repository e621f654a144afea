#include <algorithm>
#include <deque>

#include "core/format/array/arrays.h"
#include "core/format/array/cells.h"
#include "core/format/array/tables.h"
#include "core/format/text/value_grids.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// As between the parameters of one function and those of the next.
bool has_statements_between_rows(const SourceTable& table) {
  return std::ranges::adjacent_find(table.rows, [](std::string_view above, std::string_view below) {
           return holds(std::string_view(above.end(), below.begin()), ';');
         }) != table.rows.end();
}

}  // namespace

Pack read_array_values(std::string_view text, const Syntax& syntax) {
  ValueGrids grids;
  std::deque<std::string> plain;  // keeps what the views of one table point to
  for (const SourceTable& table : find_tables(text, Alphabet::of_any_values(), syntax).tables) {
    if (table.is_of_strings || grids.is_full() || has_statements_between_rows(table)) continue;
    std::vector<ValueRow> rows;
    for (const std::string_view row : table.rows) {
      ValueRow& values = rows.emplace_back();
      for (const SourceCell& cell : cells_of_row(row, syntax))
        values.push_back(plain.emplace_back(cell.plain()));
    }
    grids.add_grid(rows);
    plain.clear();
  }
  for (SourceTable& run : find_string_runs(text, syntax)) {
    for (std::string_view& row : run.rows) row = plain.emplace_back(unescaped(row, run.escapes));
    grids.add_lines(run.rows);
    plain.clear();
  }
  return std::move(grids).finish();
}

}  // namespace sokoscope
