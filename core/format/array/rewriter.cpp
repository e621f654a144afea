#include <algorithm>

#include "core/format/array/arrays.h"
#include "core/format/array/cells.h"
#include "core/format/array/literals.h"
#include "core/format/array/tables.h"
#include "core/format/layers/text_edits.h"
#include "core/format/moves/respelling.h"
#include "core/format/reading/stated_rules.h"
#include "core/format/saving/level_list.h"
#include "core/format/saving/movement.h"
#include "core/format/saving/surroundings.h"
#include "core/format/saving/values.h"

namespace sokoscope {
namespace {

Error not_cell_by_cell() { return export_only("its rows are not written out cell by cell"); }

/// The rows of a table in source code, and how new cells are to be written in them.
class WrittenTable {
 public:
  WrittenTable(const SourceTable& table, RowStyle style)
      : style_(std::move(style)), are_strings_(table.is_of_strings), escapes_(table.escapes) {
    const Alphabet alphabet(style_.legend);
    are_strings_ ? read_strings(table, alphabet.with(escapes_)) : read_lists(table, alphabet);
    for (const WrittenRow& row : rows_) {
      size_ = {size_.row + 1, std::max<int>(size_.column, std::ssize(row.cells))};
      is_rectangle_ &= row.cells.size() == rows_[0].cells.size();
    }
    style_.is_padded |= are_strings_ && is_rectangle_;
  }

  /// The text from the first row to the last, with the board of `level` in the place of `old`.
  /// `reshaping` is told what that does to the rows.
  Result<std::string> text_with(Grid old, Level level, Reshaping& reshaping) const {
    const bool is_mirrored = is_turned(old, level.grid);
    if (Result<> kept = check_values_survive(rows_, old, level.grid, style_.legend); !kept) {
      return kept.error();
    }
    const bool has_margins = take_in_margins(old, level.grid);
    SpelledCells fresh = spelled_cells(level, style_);
    if (has_margins || !are_strings_ || level.grid.rules.edge == EdgeRule::Wall) {
      fresh.cells = cell_values(level, style_.legend);
      fresh.is_faint.assign(fresh.is_faint.size(), false);
    }
    are_strings_ ? escape(fresh.cells) : quote(fresh.cells);
    std::optional<std::string> text = respelled_board(rows_, old, level.grid, fresh, style_);
    if (!text) return not_cell_by_cell();
    reshaping.size = size_;
    reshaping.new_size = {size_.row + level.grid.height() - old.height(),
                          size_.column + level.grid.width() - old.width()};
    reshaping.moves_cells = is_mirrored || best_overlay(old, level.grid) != Cell{};
    reshaping.are_strings = are_strings_;
    return std::move(*text);
  }

 private:
  void read_strings(const SourceTable& table, const Alphabet& alphabet) {
    const char separator = common_separator(table.rows, table.kinds, alphabet);
    for (const std::string_view row : table.rows) {
      rows_.push_back(WrittenRow::of(row, separator, alphabet));
    }
    if (separator != '\0') style_.separator = style_of_rows(table.rows[0], style_.legend).separator;
  }

  void read_lists(const SourceTable& table, const Alphabet& alphabet) {
    for (const std::string_view row : table.rows) {
      rows_.push_back({row});
      for (const SourceCell& cell : cells_of_row(row, *table.syntax)) {
        rows_.back().cells.push_back({cell.text, alphabet.meaning_of(cell.plain())});
      }
    }
    const std::string_view after = table.rows[0].substr(rows_[0].cells[0].text.size());
    style_.separator = !holds(after, ',') ? " " : (after.starts_with(", ") ? ", " : ",");
  }

  void escape(std::vector<std::string>& values) const {
    for (std::string& value : values) {
      if (value.size() == 1 && starts_escape(value[0], escapes_)) value += value;
    }
  }

  /// New cells are quoted as the table's first is.
  void quote(std::vector<std::string>& values) const {
    const Alphabet alphabet(style_.legend);
    const std::string_view first = rows_[0].cells[0].text;
    const bool is_quoted = first.ends_with('"') || first.ends_with('\'');
    for (std::string& value : values) {
      const bool is_bare =
          !is_quoted && (is_number(value) || value.size() > 1 || alphabet.names(value));
      if (!is_bare) value = quoted_literal(value, is_quoted ? first.back() : '\'');
    }
  }

  /// Where the rows are a rectangle with floor around the board, and `grid` fits into it, gives
  /// both grids that size, so that the rows keep theirs.
  bool take_in_margins(Grid& old, Grid& grid) const {
    const std::optional<Cell> corner = corner_among(rows_, old);
    if (!corner || !is_rectangle_ || size_ == Cell{old.height(), old.width()}) return false;
    const Cell overlay = best_overlay(old, grid);
    const Cell first{corner->row - overlay.row, corner->column - overlay.column};
    const bool fits = first.row >= 0 && first.row + grid.height() <= size_.row &&
                      first.column >= 0 && first.column + grid.width() <= size_.column;
    if (!fits) return false;
    old = old.window({-corner->row, -corner->column}, size_.row, size_.column);
    grid = grid.window({-first.row, -first.column}, size_.row, size_.column);
    return true;
  }

  RowStyle style_;
  bool are_strings_;
  Escapes escapes_;
  std::vector<WrittenRow> rows_;
  Cell size_;
  bool is_rectangle_ = true;
};

Result<Written> splice_boards(const Pack& pack, const std::vector<Level>& levels,
                              const Respellings& respellings) {
  if (const Result<> known = check_game_reads_symbols(pack, levels); !known) return known.error();
  const Syntax& syntax = syntax_of(pack.text, pack.options.file_name);
  const std::vector<SourceTable> tables =
      find_tables(pack.text, Alphabet(pack.legend, likely_edge(pack.text, pack.options)), syntax)
          .tables;
  std::vector<std::string_view> boards;
  Reshaping reshaping;
  for (std::size_t index = 0; index < pack.levels.size(); ++index) {
    boards.push_back(pack.spans[index].board.of(pack.text));
    reshaping.largest = {std::max(reshaping.largest.row, pack.levels[index].grid.height()),
                         std::max(reshaping.largest.column, pack.levels[index].grid.width())};
  }
  const Surroundings surroundings(pack.text, syntax, pack.text, boards);
  const auto edit_board = [&](int index, const Grid& /*board*/, TextEdits& edits) -> Result<> {
    const auto start_of = [](const SourceTable& table) { return table.rows[0].data(); };
    const auto table = std::ranges::lower_bound(tables, boards[index].data(), {}, start_of);
    if (table == tables.end() || start_of(*table) != boards[index].data()) {
      return not_cell_by_cell();
    }
    const Respelling asked = respellings.contains(index) ? respellings.at(index) : Respelling{};
    const WrittenTable rows(
        *table,
        {.legend = pack.legend, .is_padded = asked.padded, .drops_stand_ins = asked.usual_symbols});
    Result<std::string> text = rows.text_with(pack.levels[index].grid, levels[index], reshaping);
    if (!text) return text.error();
    edits.replace(boards[index], std::move(*text));
    // Nothing can refer to the cells of a new level.
    reshaping.moves_cells &= levels[index].source.corner.line > 0;
    return surroundings.check(boards[index], reshaping);
  };
  return rewrite_in_place(pack, levels, edit_board, respellings);
}

/// A file that is just as it was exported holds nothing of the user's, so it is exported again.
std::optional<Written> exported_again(const Pack& pack, const std::vector<Level>& levels) {
  for (const auto write : {write_c, write_csharp, write_json}) {
    if (write(pack, pack.legend).text != pack.text) continue;
    return write({pack.title, pack.author, pack.notes, levels}, pack.legend);
  }
  return std::nullopt;
}

}  // namespace

Result<Written> rewrite_arrays(const Pack& pack, const std::vector<Level>& levels,
                               const Respellings& respellings) {
  if (const Result<> covered = check_legend_covers(levels, pack.legend); !covered)
    return covered.error();
  std::optional<Written> exported = exported_again(pack, levels);
  if (exported) return std::move(*exported);
  return is_same_level_list(pack, levels) ? splice_boards(pack, levels, respellings)
                                          : rewrite_level_list(pack, levels, respellings);
}

}  // namespace sokoscope
