#include "core/format/moves/spelling.h"

#include <fmt/core.h>

#include "core/format/reading/alphabet.h"
#include "core/format/reading/lines.h"
#include "core/format/text/rows.h"
#include "core/model/region.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

bool is_bare_column(const Grid& grid, int column) {
  for (int row = 0; row < grid.height(); ++row) {
    if (grid[{row, column}] != kFloor) return false;
  }
  return true;
}

bool lacks_value(const Legend& legend, Flags flags) {
  const std::string value = legend.value_of(flags);
  if (legend.meaning_of(value) != flags) return true;
  const auto has_value = [&](const Legend::Entry& entry) { return entry.value == value; };
  // The usual symbols mix with a game's letters, but not with its numbers or names.
  const auto is_symbol = [](const Legend::Entry& entry) {
    return !is_number(entry.value) && (entry.value.size() == 1 || !is_letter(entry.value[0]));
  };
  return !legend.empty() && std::ranges::none_of(legend.entries(), has_value) &&
         std::ranges::none_of(legend.entries(), is_symbol);
}

/// A number that `entries` do not use.
std::string unused_number(const std::vector<Legend::Entry>& entries) {
  int number = 0;
  while (std::ranges::count(entries, std::to_string(number), &Legend::Entry::value) > 0) ++number;
  return std::to_string(number);
}

}  // namespace

Result<> check_legend_covers(std::span<const Level> levels, const Legend& legend) {
  std::vector<Legend::Entry> entries = legend.entries();
  std::string lacking;
  for (const CellKind& kind : kCellKinds) {
    if (!lacks_value(legend, kind.flags)) continue;
    const auto user = std::ranges::find_if(levels, [&](const Level& level) {
      return std::ranges::count(level.grid.cells(), kind.flags) > 0;
    });
    if (user == levels.end()) continue;
    lacking += fmt::format("{}{}", lacking.empty() ? "" : ", or for ", kind.name);
    if (levels.size() > 1) lacking += fmt::format(" (level {})", user - levels.begin() + 1);
    entries.push_back({unused_number(entries), kind.flags});
  }
  Labels labels = legend.labels();
  const bool has_numbers = Alphabet(legend).has_numbers();
  for (const Level& level : levels) {
    if (!(level.grid.kinds() & kBeyondClassic)) continue;
    const Legend more = usual_legend(level.grid, Legend(entries, labels));
    labels = more.labels();
    for (Legend::Entry entry : std::span(more.entries()).subspan(entries.size())) {
      lacking += (lacking.empty() ? "" : ", or for ") + kinds_text(entry.flags, labels);
      if (levels.size() > 1) lacking += fmt::format(" (level {})", &level - levels.data() + 1);
      if (has_numbers) entry.value = unused_number(entries);
      entries.push_back(std::move(entry));
    }
  }
  if (lacking.empty()) return {};
  return Error{.message = "the legend has no value for " + lacking,
               .kind = ErrorKind::LegendLacksValue,
               .suggestion = Legend(std::move(entries), labels).text()};
}

std::vector<std::string> cell_values(const Level& level, const Legend& legend) {
  const Grid& grid = level.grid;
  const std::vector<bool> is_outside =
      legend.names_outside() ? outside_cells(grid) : std::vector<bool>();
  Labels labels = legend.labels();
  std::vector<std::string> values;
  values.reserve(grid.cells().size());
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    Flags flags = grid.cells()[index];
    if (flags & kAllLabels) flags = labels.adopt(flags, grid.labels).value_or(kUnknown);
    if (flags & kUnknown) {
      values.emplace_back(level.source.stray_at(grid.cell_at(index)));
    } else {
      values.push_back(!is_outside.empty() && is_outside[index] ? legend.value_of_outside()
                                                                : legend.value_of(flags));
    }
  }
  return values;
}

SpelledCells spelled_cells(const Level& level, const RowStyle& style) {
  const Grid& grid = level.grid;
  SpelledCells spelled{cell_values(level, style.legend)};
  if (grid.empty()) return spelled;
  std::string floor = style.legend.value_of(kFloor);
  if (floor == " ") floor = std::string(1, style.floor);
  const std::string outside =
      style.legend.names_outside() ? style.legend.value_of_outside() : floor;
  const bool has_margin = is_bare_column(grid, 0) || is_bare_column(grid, grid.width() - 1);
  const bool is_full = style.is_padded || has_margin || !style.separator.empty() ||
                       (outside != " " && outside != "-" && outside != "_");
  for (int row = 0; row < grid.height(); ++row) {
    const int first = grid.index_of({row, 0});
    const auto cells = grid.cells().subspan(first, grid.width());
    // A row of only `+`, or of only letters, could be a title.
    const bool is_faint =
        has_margin || std::ranges::all_of(cells, [](Flags flags) {
          return flags == kFloor || flags == (kPlayer | kGoal) || (flags & kBeyondClassic);
        });
    int width = grid.width();
    while (!is_full && !is_faint && cells[width - 1] == kFloor) --width;
    spelled.widths.push_back(width);
    spelled.is_faint.push_back(is_faint);
    for (std::string& value : std::span(spelled.cells).subspan(first, grid.width())) {
      if (value == " ") value[0] = is_faint && style.floor == ' ' ? '-' : style.floor;
    }
  }
  return spelled;
}

std::vector<std::string> spelled_rows(const Level& level, const RowStyle& style) {
  std::vector<std::string> rows(level.grid.height());
  if (level.grid.empty()) return rows;
  const SpelledCells spelled = spelled_cells(level, style);
  for (int row = 0; row < level.grid.height(); ++row) {
    for (int column = 0; column < spelled.widths[row]; ++column) {
      if (column > 0) rows[row] += style.separator;
      rows[row] += spelled.cells[level.grid.index_of({row, column})];
    }
  }
  return rows;
}

RowStyle style_of_rows(std::string_view board, const Legend& legend) {
  RowStyle style{legend};
  const Lines lines(board);
  if (lines.size() == 0) return style;
  const std::vector<std::string_view> values = separated_values(lines[0], Alphabet(legend));
  for (std::size_t i = 1; i < values.size() && style.separator.empty(); ++i) {
    if (values[i].empty() || values[i - 1].empty()) continue;
    const std::string_view between(values[i - 1].end(), values[i].begin());
    style.separator = replaced(between, "\"", "");
  }
  if (values.empty()) {
    const auto dashes = std::ranges::count(board, '-');
    const auto underscores = std::ranges::count(board, '_');
    std::ptrdiff_t spaces = 0;
    for (int line = 0; line < lines.size(); ++line)
      spaces += std::ranges::count(trimmed(lines[line]), ' ');
    if (dashes + underscores > spaces) {
      style.floor = dashes >= underscores ? '-' : '_';
    }
    if (legend.meaning_of(std::string(1, style.floor)) != kFloor) style.floor = ' ';
  } else if (style.separator.empty()) {
    style.separator = std::string(1, lines[0][lines[0].find_first_of(",;\t ")]);
  }
  style.is_padded = true;
  for (int line = 1; line < lines.size(); ++line) {
    style.is_padded &= lines[line].size() == lines[0].size();
  }
  style.is_padded &= !holds(board, '|');
  return style;
}

std::vector<const Level*> writable_levels(const Collection& collection,
                                          std::vector<std::string>& losses) {
  std::vector<const Level*> levels;
  for (const Level& level : collection.levels) {
    if (!level.grid.empty()) {
      levels.push_back(&level);
      continue;
    }
    const std::string& limit = level.source.over_limit;
    losses.push_back(fmt::format("level {} is left out: {}", &level - collection.levels.data() + 1,
                                 limit.empty() ? "it has no board" : limit));
  }
  return levels;
}

void add_losses_of_text(const Collection& collection, std::string_view format,
                        std::vector<std::string>& losses) {
  std::int64_t with_notes = 0;
  std::int64_t lists = 0;
  for (const Level& level : collection.levels) {
    with_notes += !level.notes.empty();
    lists += std::ssize(level.lists);
  }
  if (with_notes > 0) {
    losses.push_back(fmt::format("{} cannot hold the notes and comments of {}", format,
                                 counted(with_notes, "level")));
  }
  if (lists > 0) {
    losses.push_back(fmt::format("{} cannot hold solutions or saved games: {} left out", format,
                                 counted(lists, "move list")));
  }
}

std::string on_one_line(std::string_view text) {
  std::string line(trimmed(text));
  std::ranges::replace(line, '\n', ' ');
  std::ranges::replace(line, '\r', ' ');
  return line;
}

}  // namespace sokoscope
