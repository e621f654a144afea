#include "core/format/array/arrays.h"
#include "core/format/array/cells.h"
#include "core/format/array/tables.h"
#include "core/format/text/value_grids.h"

namespace sokoscope {

Pack read_array_values(std::string_view text) {
  ValueGrids grids;
  for (const SourceTable& table : find_tables(text, Alphabet::of_any_values()).tables) {
    if (table.is_of_strings || grids.is_full()) continue;
    std::vector<ValueRow> rows;
    for (const std::string_view row : table.rows) {
      ValueRow& values = rows.emplace_back();
      for (const SourceCell& cell : cells_of_row(row)) values.push_back(cell.value);
    }
    grids.add_grid(rows);
  }
  for (const std::vector<std::string_view>& strings : find_string_runs(text))
    grids.add_lines(strings);
  return std::move(grids).finish();
}

}  // namespace sokoscope
