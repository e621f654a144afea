#include <fmt/core.h>

#include "core/format/array/arrays.h"
#include "core/format/array/cells.h"
#include "core/format/array/literals.h"
#include "core/format/array/tables.h"
#include "core/format/respelling.h"
#include "core/format/splice.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

std::optional<std::string> respelled_strings(const SourceTable& table, const Grid& old,
                                             const Level& level, RowStyle style) {
  const Alphabet alphabet = Alphabet(style.legend).with(table.escapes);
  const char separator = common_separator(table.rows, table.kinds, alphabet);
  std::vector<WrittenRow> rows;
  bool is_rectangle = true;
  for (const std::string_view row : table.rows) {
    rows.push_back(WrittenRow::of(row, separator, alphabet));
    is_rectangle &= rows.back().cells.size() == rows[0].cells.size();
  }
  style.is_padded |= is_rectangle;
  if (separator != '\0') style.separator = style_of_rows(table.rows[0], style.legend).separator;
  SpelledCells fresh = spelled_cells(level, style);
  for (std::string& cell : fresh.cells) {
    if (cell.size() == 1 && starts_escape(cell[0], table.escapes)) cell += cell;
  }
  return respelled_board(rows, old, level.grid, fresh, style);
}

/// New cells are quoted and set apart as the table's first are.
std::optional<std::string> respelled_lists(const SourceTable& table, const Grid& old,
                                           const Level& level, RowStyle style) {
  const Alphabet alphabet(style.legend);
  std::vector<WrittenRow> rows;
  for (const std::string_view row : table.rows) {
    rows.push_back({row});
    for (const SourceCell& cell : cells_of_row(row, *table.syntax)) {
      rows.back().cells.push_back({cell.text, alphabet.meaning_of(cell.plain())});
    }
  }
  const std::string_view first = rows[0].cells[0].text;
  const std::string_view after = table.rows[0].substr(first.size());
  style.separator = !holds(after, ',') ? " " : (after.starts_with(", ") ? ", " : ",");
  const bool is_quoted = first.ends_with('"') || first.ends_with('\'');
  SpelledCells fresh = spelled_cells(level, style);
  fresh.cells = cell_values(level, style.legend);
  for (std::string& value : fresh.cells) {
    const bool is_bare =
        !is_quoted && (is_number(value) || value.size() > 1 || alphabet.names(value));
    if (!is_bare) value = quoted_literal(value, is_quoted ? first.back() : '\'');
  }
  return respelled_board(rows, old, level.grid, fresh, style);
}

void add_code_losses(const Level& old, const Level& level, int number,
                     std::vector<std::string>& losses) {
  if (level.title != old.title || level.author != old.author || level.notes != old.notes ||
      level.lists != old.lists) {
    losses.push_back(
        fmt::format("source code takes only the board of level {}, not its text or lists", number));
  }
  if (level.grid.height() != old.grid.height() || level.grid.width() != old.grid.width()) {
    losses.push_back(
        fmt::format("level {} now has {} of {}; sizes that the code declares are as they were",
                    number, counted(level.grid.height(), "row"), level.grid.width()));
  }
}

Error not_in_place(int index) {
  return {.message = fmt::format(
              "the board of level {} cannot be changed where it stands in the code", index + 1),
          .kind = ErrorKind::ExportOnly};
}

Result<Written> splice_boards(const Pack& pack, const std::vector<Level>& levels,
                              const Respellings& respellings) {
  if (levels.size() != pack.levels.size()) {
    return Error{.message = "levels cannot be added to source code or taken from it",
                 .kind = ErrorKind::ExportOnly};
  }
  Written written;
  Splice splice;
  const std::vector<SourceTable> tables =
      find_tables(pack.text, Alphabet(pack.legend), syntax_of(pack.text, pack.options.file_name))
          .tables;
  auto table = tables.begin();
  for (int index = 0; index < std::ssize(levels); ++index) {
    const Level& level = levels[index];
    const Level& old = pack.levels[index];
    const Span span = pack.spans[index].board;
    while (table != tables.end() && table->rows[0].data() != pack.text.data() + span.begin) ++table;
    add_code_losses(old, level, index + 1, written.losses);
    const auto asked = respellings.find(index);
    if (level.grid == old.grid && asked == respellings.end()) continue;
    if (table == tables.end()) return not_in_place(index);
    const Respelling respelling = asked == respellings.end() ? Respelling{} : asked->second;
    const RowStyle style{.legend = pack.legend,
                         .is_padded = respelling.padded,
                         .drops_stand_ins = respelling.usual_symbols};
    std::optional<std::string> board = table->is_of_strings
                                           ? respelled_strings(*table, old.grid, level, style)
                                           : respelled_lists(*table, old.grid, level, style);
    if (!board) return not_in_place(index);
    splice.replace(span, std::move(*board));
  }
  written.text = splice.applied_to(pack.text, {0, pack.text.size()});
  return written;
}

/// A file that is just as it was exported holds nothing of the user's, so it is exported again.
std::optional<Written> exported_again(const Pack& pack, const std::vector<Level>& levels) {
  for (const auto write : {write_c, write_csharp, write_json}) {
    for (const ExportLayout layout : {ExportLayout::Current, ExportLayout::BoardsAlone}) {
      if (write(pack, pack.legend, layout).text != pack.text) continue;
      return write({pack.title, pack.author, pack.notes, levels}, pack.legend, layout);
    }
  }
  return std::nullopt;
}

}  // namespace

Result<Written> rewrite_arrays(const Pack& pack, const std::vector<Level>& levels,
                               const Respellings& respellings) {
  if (const Result<> covered = check_legend_covers(levels, pack.legend); !covered)
    return covered.error();
  std::optional<Written> exported = exported_again(pack, levels);
  Result<Written> written =
      exported ? std::move(*exported) : splice_boards(pack, levels, respellings);
  if (!written) return written;
  if (const Result<> whole = check_reads_back(pack, written->text, levels); !whole)
    return whole.error();
  return written;
}

}  // namespace sokoscope
