#include "core/format/text/value_grids.h"

#include <map>
#include <set>

#include "core/format/text/prose.h"
#include "core/format/text/rows.h"
#include "core/format/text/wrapping.h"

namespace sokoscope {
namespace {

constexpr std::size_t kMostValueCells = 1'000'000;
constexpr std::size_t kMostLinesTogether = 20'000;

constexpr std::size_t kMostBytesOfCharacter = 4;
constexpr std::size_t kMostBytesOfRow = std::size_t{16} * kMaxSide;
constexpr std::size_t kMostDigitsOfCell = 3;

// A board has at least wall, floor and a piece. A larger one may have more different values.
constexpr std::size_t kFewestValues = 3;
constexpr std::size_t kMostValuesOfSmallBoard = 7;
constexpr std::size_t kMostValuesOfLargeBoard = 24;
constexpr std::size_t kCellsPerValue = 4;

using ValueCounts = std::map<std::string_view, int>;

bool is_blank_value(std::string_view value) { return trimmed(value).empty() || value == "\u00A0"; }

/// Its values are set apart by single spaces, and are all symbols or all numbers and names.
bool is_spaced(std::string_view line) {
  const std::vector<std::string_view> values = split_values(line, ' ');
  const auto is_symbol = [](std::string_view value) {
    return value.size() <= kMostBytesOfCharacter && character_count(value) == 1;
  };
  const auto is_code = [](std::string_view value) {
    return value.size() == 1 || (value.size() == 2 && value[0] != '#' && is_letter(value[0]));
  };
  const auto is_short_number = [](std::string_view value) {
    return value.size() <= kMostDigitsOfCell && is_number(value);
  };
  // As `1-2` is, for the ground and what stands on it.
  const auto is_pair = [](std::string_view value) {
    return value.size() == 3 && is_digit(value[0]) && holds("-:/_", value[1]) && is_digit(value[2]);
  };
  const auto is_name = [](std::string_view value) {
    return value.size() > 1 && is_letter(value[0]) && value[0] != value[1];
  };
  return values.size() >= kFewestColumns &&
         (std::ranges::all_of(values, is_symbol) || std::ranges::all_of(values, is_short_number) ||
          std::ranges::all_of(values, is_name) || std::ranges::all_of(values, is_code) ||
          std::ranges::all_of(values, is_pair));
}

/// The separator that nearly all lines have.
char separator_among(std::span<const std::string_view> lines) {
  const auto most_have = [&](auto test) {
    const auto count = std::ranges::count_if(lines, test);
    const auto most_titles =
        2 + std::ssize(lines) / 4;  // one at each end, and a quarter of the rest
    return count >= kFewestRows && count + most_titles >= std::ssize(lines);
  };
  for (const char separator : {',', ';', '\t'}) {
    if (most_have([&](std::string_view line) {
          return std::ranges::count(trimmed(line), separator) + 1 >= kFewestColumns;
        })) {
      return separator;
    }
  }
  const auto has_run = [](std::string_view line) {
    const std::string_view start = trimmed(line).substr(0, 3);
    return start.size() == 3 && start[0] == start[1] && start[0] == start[2] && !is_spaced(line);
  };
  return most_have(is_spaced) && std::ranges::none_of(lines, has_run) ? ' ' : '\0';
}

ValueRow values_of(std::string_view line, char separator) {
  if (separator != '\0') return split_values(line, separator);
  constexpr std::string_view kEmojiSelector = "\uFE0F";
  ValueRow row;
  for (line = trimmed_end(line); !line.empty(); line.remove_prefix(row.back().size())) {
    const std::size_t size = first_character(line).size();
    row.push_back(line.substr(
        0, size + (line.substr(size).starts_with(kEmojiSelector) ? kEmojiSelector.size() : 0)));
  }
  return row;
}

ValueCounts counts_of_values(std::span<const ValueRow> rows) {
  ValueCounts counts;
  for (const ValueRow& row : rows) {
    for (const std::string_view value : row) {
      if (!is_blank_value(value)) ++counts[value];
    }
  }
  return counts;
}

/// A line of one mark, such as `=====`, that the lines beside it lack.
bool is_ruler(const Lines& lines, int index) {
  const std::string_view text = trimmed(lines[index]);
  if (text.size() < kFewestColumns || is_letter(text[0]) || is_digit(text[0]) ||
      text.find_first_not_of(text[0]) != text.npos)
    return false;
  const auto has_mark = [&](int line) {
    return line >= 0 && line < lines.size() && holds(lines[line], text[0]);
  };
  return !has_mark(index - 1) && !has_mark(index + 1);
}

/// Tells rows from titles by the values that are frequent among all of them.
class RowSorter {
 public:
  explicit RowSorter(std::span<const ValueRow> rows) : rows_(rows) {
    std::vector<std::pair<int, std::string_view>> ranking;
    for (const auto& [value, count] : counts_of_values(rows)) ranking.emplace_back(-count, value);
    std::ranges::sort(ranking);
    constexpr std::size_t kMostGrounds = 3;
    constexpr int kRarest = 6;  // times rarer than the commonest value
    for (std::size_t rank = 0; rank < std::min(ranking.size(), kMostGrounds); ++rank) {
      if (ranking[rank].first * kRarest <= ranking[0].first) grounds_.insert(ranking[rank].second);
    }
  }

  bool is_row(std::size_t index) const {
    const ValueRow& row = rows_[index];
    int filled = 0;
    int ground = 0;
    for (const std::string_view value : row) {
      filled += !is_blank_value(value);
      ground += static_cast<int>(grounds_.count(value));
    }
    const auto first = std::ranges::find_if_not(row, is_blank_value);
    if (first == row.end()) return false;
    const std::size_t above = index > 0 ? rows_[index - 1].size() : 0;
    const std::size_t below = index + 1 < rows_.size() ? rows_[index + 1].size() : 0;
    if (row.size() >= kFewestColumns && row.size() == above && row.size() == below) return true;
    const bool is_framed = grounds_.contains(*first) && grounds_.contains(row.back());
    if (above > 0 && below > 0 && row.size() >= kFewestColumns)
      return is_framed || ground * 2 > filled;
    // At the top, a number or a size is short, or has a space that no row has.
    const ValueRow& next = rows_[index > 0 ? index - 1 : std::min(index + 1, rows_.size() - 1)];
    const bool is_one_value = std::ranges::count(row, *first) == filled && filled >= kFewestColumns;
    if (is_one_value) return ground > 0;
    if (row.size() * 2 <= next.size() || row.size() < kFewestColumns) return false;
    return (is_framed && ground * 3 >= filled * 2) ||
           (row.size() == next.size() && ground * 2 >= filled);
  }

 private:
  std::span<const ValueRow> rows_;
  std::set<std::string_view> grounds_;  ///< wall, floor and what is outside
};

}  // namespace

void ValueGrids::add_grid(std::span<const ValueRow> rows) {
  std::size_t width = 0;
  for (const ValueRow& row : rows) width = std::max(width, row.size());
  if (rows.size() < kFewestRows || width < kFewestColumns || rows.size() > kMaxSide ||
      width > kMaxSide || is_full())
    return;
  const std::size_t distinct = counts_of_values(rows).size();
  const std::size_t most = std::clamp(rows.size() * width / kCellsPerValue, kMostValuesOfSmallBoard,
                                      kMostValuesOfLargeBoard);
  if (distinct < kFewestValues || distinct > most) return;
  Level& level = pack_.levels.emplace_back();
  pack_.spans.emplace_back();
  level.grid = Grid(static_cast<int>(rows.size()), static_cast<int>(width));
  cells_ += level.grid.cells().size();
  for (Cell cell; cell.row < level.grid.height(); ++cell.row) {
    for (cell.column = 0; cell.column < std::ssize(rows[cell.row]); ++cell.column) {
      const std::string_view value = rows[cell.row][cell.column];
      if (is_blank_value(value)) continue;
      level.grid[cell] = kUnknown;
      level.source.strays.push_back({cell, std::string(trimmed(value))});
    }
  }
}

void ValueGrids::add_lines(std::span<const std::string_view> lines) {
  if (lines.size() < kFewestRows || is_full()) return;
  const char separator = separator_among(lines);
  std::vector<ValueRow> rows;
  std::size_t cells = 0;
  for (const std::string_view line : lines) {
    if (rows.size() == kMostLinesTogether || cells > kMostValueCells) break;
    rows.push_back(line.size() <= kMostBytesOfRow ? values_of(line, separator) : ValueRow());
    cells += rows.back().size();
  }
  const RowSorter sorter(rows);
  for (std::size_t begin = 0, end = 0; begin < rows.size(); begin = end + 1) {
    for (end = begin; end < rows.size() && sorter.is_row(end);) ++end;
    add_grid(std::span(rows).subspan(begin, end - begin));
  }
}

bool ValueGrids::is_full() const { return cells_ >= kMostValueCells; }

Pack ValueGrids::finish() && { return std::move(pack_); }

Pack read_text_values(const Lines& lines) {
  const Legend usual;
  const Alphabet alphabet(usual);
  ValueGrids grids;
  std::vector<std::string_view> paragraph;
  for (int index = 0; index <= lines.size() && !grids.is_full(); ++index) {
    const std::string_view line = index < lines.size() ? unwrapped(lines[index]) : "";
    const std::string_view text = trimmed(line);
    const bool has_cells = std::ranges::count(text, ';') > kFewestColumns;
    const bool is_remark = is_remark_line(text, alphabet) && !has_cells;
    // Where the walls are slashes, a row ends in one too.
    const bool is_comment = text.starts_with("//") &&
                            (!text.ends_with('/') || RowEvidence::of(text, alphabet).is_wordy());
    if (!text.empty() && !is_remark && !key_value_of(text) && !is_comment &&
        !is_size_of_rows_below(lines, index) && !is_ruler(lines, index)) {
      paragraph.push_back(line);
      continue;
    }
    grids.add_lines(paragraph);
    paragraph.clear();
  }
  return std::move(grids).finish();
}

}  // namespace sokoscope
