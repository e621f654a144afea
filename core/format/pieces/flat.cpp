#include "core/format/pieces/flat.h"

#include <map>
#include <set>
#include <utility>

#include "core/format/reading/lines.h"
#include "core/format/text/rows.h"
#include "core/model/region.h"

namespace sokoscope {
namespace {

using FlatCells = TextEdits::Row;
using FlatTally = std::map<std::string_view, int>;

constexpr std::size_t kFewestFlatCells = 15;  ///< three rows of five
constexpr std::size_t kMostFlatCells = 10'000;
constexpr std::size_t kFewestFlatValues = 4;  ///< wall, player, box and goal
constexpr std::size_t kMostFlatValues = 12;

/// Empty where there are too many cells or values for a board.
FlatTally flat_tally_of(const FlatCells& cells) {
  FlatTally tally;
  for (const std::string_view cell : cells) {
    ++tally[cell];
    if (tally.size() > kMostFlatValues || cells.size() > kMostFlatCells) return {};
  }
  return tally;
}

/// Some value walls in a room with a few others, of which one stands alone.
bool is_closed_at(const FlatCells& cells, const FlatTally& tally, int width) {
  for (const auto& [wall, count] : tally) {
    if (count < kRingWalls) continue;
    Grid grid(static_cast<int>(cells.size()) / width, width);
    for (int index = 0; index < std::ssize(cells); ++index) {
      if (cells[index] == wall) grid[grid.cell_at(index)] = kWall;
    }
    const std::vector<bool> is_outside = flooded(grid, edge_of(grid));
    for (int lone = 0; lone < std::ssize(cells); ++lone) {
      if (is_outside[lone] || tally.at(cells[lone]) != 1) continue;
      const std::vector<bool> room = flooded(grid, {grid.cell_at(lone)});
      std::set<std::string_view> within;
      for (std::size_t index = 0; index < cells.size(); ++index) {
        if (room[index]) within.insert(cells[index]);
      }
      if (within.size() + 1 >= kFewestFlatValues) return true;
    }
  }
  return false;
}

/// The share of cells that equal the one above, which is highest at the true width.
double agreement_at(const FlatCells& cells, std::size_t width) {
  int equal = 0;
  for (std::size_t index = width; index < cells.size(); ++index)
    equal += cells[index] == cells[index - width];
  return equal / static_cast<double>(cells.size() - width);
}

/// The best of `widths`, or of all if there are none: first by its walls, then by its agreement. 0
/// where none fits.
int width_among(const FlatCells& cells, std::vector<int> widths) {
  const FlatTally tally = flat_tally_of(cells);
  const int size = static_cast<int>(cells.size());
  const bool is_stated = !widths.empty();
  if (tally.size() < (is_stated ? 2 : kFewestFlatValues)) return 0;
  for (int width = kFewestColumns; !is_stated && width * kFewestRows <= size; ++width) {
    if (size % width == 0 && width <= kMaxSide) widths.push_back(width);
  }
  std::ranges::stable_sort(widths, std::greater(),
                           [&](int width) { return agreement_at(cells, width); });
  for (const int width : widths) {
    if (is_closed_at(cells, tally, width)) return width;
  }
  return is_stated ? widths[0] : 0;
}

WrittenGrid cut_into_rows(const FlatCells& cells, std::size_t width, WidthSource source) {
  WrittenGrid grid{.is_flat = true, .has_fixed_size = true, .width_source = source};
  for (std::size_t at = 0; at + width <= cells.size(); at += width)
    grid.rows.emplace_back(cells.begin() + at, cells.begin() + at + width);
  return grid;
}

FlatCells characters_in(std::string_view text, const Alphabet& alphabet) {
  FlatCells cells;
  for (; !text.empty() && cells.size() <= kMostFlatCells; text.remove_prefix(cells.back().size()))
    cells.push_back(text.substr(0, alphabet.first_of(text).text.size()));
  return cells;
}

/// Values with commas or spaces between them, else characters.
FlatCells cells_in_line(std::string_view line, const Alphabet& alphabet) {
  constexpr std::size_t kLongestValue = 3;
  for (const char separator : {',', ';', '\t', ' '}) {
    if (line.size() > 8 * kMostFlatCells || !holds(line, separator)) continue;
    FlatCells values = split_values(line, separator);
    const bool has_one_between = separator != ' ' || trimmed(line).find("  ") == line.npos;
    if (values.size() >= kFewestFlatCells && has_one_between &&
        std::ranges::all_of(values, [&](std::string_view value) {
          return !value.empty() && value.size() <= kLongestValue &&
                 (is_number(value) || first_character(value) == value);
        })) {
      return values;
    }
  }
  return characters_in(line, alphabet);
}

/// Takes a number that may be a side off the start of `line`, with the mark behind it; else 0.
int take_side(std::string_view& line) {
  const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  const int side = whole_number_in(line.substr(0, digits)).value_or(0);
  if (side < kFewestRows || side > kMaxSide ||
      (digits < line.size() && !holds(" \t,;:x|", line[digits]))) {
    return 0;
  }
  line.remove_prefix(std::min(digits + 1, line.size()));
  return side;
}

/// Where a mark that is no cell stands behind each row, as in `###;#@#;###`. Rows of several
/// lengths must close, and so must those behind a mark that could as well be a cell.
std::optional<WrittenGrid> cut_at_marks(FlatCells cells) {
  while (cells.size() > 1 && trimmed(cells.back()).empty()) cells.pop_back();
  // With bars between rows of the usual symbols, it is a line of run lengths.
  const std::string_view signs = std::ranges::count(cells, "#") > 0 ? ";,/!:" : ";,/|!:";
  FlatCells marks;
  for (std::size_t index = 0; index < signs.size(); ++index)
    marks.push_back(signs.substr(index, 1));
  if (is_number(cells.back())) marks.push_back(cells.back());
  for (const std::string_view mark : marks) {
    WrittenGrid grid{.is_flat = true, .has_fixed_size = true};
    for (auto begin = cells.begin(); begin != cells.end();) {
      const auto end = std::find(begin, cells.end(), mark);
      grid.rows.emplace_back(begin, end);
      begin = end == cells.end() ? end : end + 1;
    }
    const int width = grid.width();
    const std::size_t shortest = std::ranges::min(grid.rows, {}, &FlatCells::size).size();
    if (grid.rows.size() < kFewestRows || shortest < kFewestColumns ||
        grid.rows.size() * width > kMostFlatCells)
      continue;
    if (std::cmp_equal(shortest, width) && !is_number(mark)) return grid;
    FlatCells padded;
    for (FlatCells row : grid.rows) {
      row.resize(width);
      padded.insert(padded.end(), row.begin(), row.end());
    }
    if (is_closed_at(padded, flat_tally_of(padded), width)) return grid;
  }
  return std::nullopt;
}

/// It starts neither as a number does, nor with a run of walls.
bool is_title(std::string_view field) {
  constexpr std::size_t kShortestTitle = 3;
  return field.size() >= kShortestTitle && !is_digit(field[0]) &&
         field.find_first_not_of(field[0], 1) == 1;
}

/// The last field of a line could be a board, whatever stands before it.
bool ends_in_cells(std::string_view line, const Alphabet& alphabet) {
  const std::size_t mark = line.find_last_of(",;\t");
  if (mark == line.npos) return false;
  const FlatCells cells = characters_in(line.substr(mark + 1), alphabet);
  const FlatTally tally = flat_tally_of(cells);
  return cells.size() >= kFewestFlatCells && tally.size() >= kFewestFlatValues &&
         std::ranges::any_of(
             tally, [&](const auto& each) { return each.second * 3 >= std::ssize(cells); });
}

class LineLevelFinder {
 public:
  explicit LineLevelFinder(const Alphabet& alphabet) : alphabet_(alphabet) {}

  FoundLevels find(std::string_view text) && {
    constexpr std::size_t kMostLinesBeforeFirst = 3;
    const Lines lines(text);
    if (take_cell_a_line(lines)) return std::move(found_);
    for (int index = 0; index < lines.size(); ++index) {
      read_line(lines[index]);
      if (found_.levels.empty() && others_.size() + short_rows_ > kMostLinesBeforeFirst) return {};
    }
    if (others_.size() + short_rows_ >= found_.levels.size() + (has_stated_size_ ? 1 : 0))
      return {};
    // A level is as wide as most others of its length, unless only another width closes its walls.
    for (const auto& [index, cells] : unsized_) {
      const int width = commonest_width(cells);
      if (!is_closed_at(cells, flat_tally_of(cells), width)) continue;
      WrittenGrid& grid = *found_.levels[index].parts[0].grid;
      grid.rows = cut_into_rows(cells, width, WidthSource::Shape).rows;
      if (widths_[cells.size()][width] > 1) grid.width_source = WidthSource::Stated;
    }
    for (const auto& [line, cells] : others_) {
      if (!widths_.contains(cells.size())) {
        found_.left_overs.push_back(line);
      } else if (std::ranges::count(cells, cells[0]) < std::ssize(cells)) {
        add(line, cut_into_rows(cells, commonest_width(cells), WidthSource::Stated));
      }
    }
    std::ranges::sort(found_.levels, {},
                      [](const FoundLevel& level) { return level.parts[0].text.data(); });
    return std::move(found_);
  }

 private:
  using Votes = std::map<int, int>;  ///< by width, how many levels have it

  int commonest_width(const FlatCells& cells) const {
    const Votes& votes = widths_.at(cells.size());
    return std::ranges::max_element(votes, {}, &Votes::value_type::second)->first;
  }

  void add(std::string_view line, WrittenGrid grid) {
    grid.is_of_characters = true;
    grid.escapes = Escapes::None;
    found_.levels.push_back({.parts = {{.text = line, .grid = std::move(grid)}}});
  }

  /// A file that is one board, with a line for each cell.
  bool take_cell_a_line(const Lines& lines) {
    FlatCells cells;
    for (int index = 0; index < lines.size() && cells.size() <= kMostFlatCells; ++index) {
      const std::string_view cell = trimmed(lines[index]);
      if (cell.size() > 1) return false;
      if (!cell.empty()) cells.push_back(cell);
    }
    const int width = cells.size() < kFewestFlatCells ? 0 : width_among(cells, {});
    if (width > 0) add(trimmed(lines.text()), cut_into_rows(cells, width, WidthSource::Shape));
    return width > 0;
  }

  bool add_with_size(std::string_view line, int first, int second) {
    FlatCells cells = cells_in_line(line, alphabet_);
    // Spaces beyond the stated size only trail the line.
    while (std::ssize(cells) > first * second && trimmed(cells.back()).empty()) cells.pop_back();
    if (first * second == 0 || std::ssize(cells) != first * second) return false;
    const int width = width_among(cells, {first, second});
    if (width == 0) return false;
    add(line, cut_into_rows(cells, width,
                            first == second ? WidthSource::Stated : WidthSource::OneOfTwoSides));
    return has_stated_size_ = true;
  }

  void pass_over(std::string_view line, bool is_row_or_code) {
    if (ends_in_cells(line, alphabet_)) {
      others_.emplace_back(line, FlatCells());
    } else if (is_row_or_code) {
      ++short_rows_;
    }
  }

  void read_line(std::string_view line) {
    if (line.find_first_of("[]{}()<\"") != std::string_view::npos) return pass_over(line, true);
    // A title may stand before the size, as the first field of a table does.
    const std::string_view field = line.substr(0, line.find_first_of(",;"));
    const bool has_title = field.size() < line.size() && is_title(field);
    std::string_view rest = line.substr(has_title ? field.size() + 1 : 0);
    const int first = take_side(rest);
    const int second = take_side(rest);
    if (rest.empty()) {
      for (const int side : {first, second}) {
        if (side > 0) sides_ = {sides_.second, side};
      }
      return;
    }
    if (add_with_size(rest, first, second)) {
      if (has_title) found_.levels.back().title = trimmed(field);
      return;
    }
    if (add_with_size(line, sides_.first, sides_.second)) return;
    FlatCells cells = cells_in_line(line, alphabet_);
    const bool is_framed = cells.size() > 2 && cells.front() == cells.back() &&
                           std::ranges::count(cells, cells.front()) == 2;
    if (is_framed) cells = {cells.begin() + 1, cells.end() - 1};
    const FlatTally tally = flat_tally_of(cells);
    if (cells.size() < kFewestFlatCells || tally.empty()) {
      const bool is_row = !tally.empty() && tally.size() * 2 < cells.size();
      return pass_over(line, is_row || holds(line, ';') || holds(line, '='));
    }
    const bool is_of_moves = line.find_first_not_of("lurdLURD") == std::string_view::npos;
    if (std::optional<WrittenGrid> marked = cut_at_marks(cells);
        marked && tally.size() > kFewestFlatValues) {
      add(line, std::move(*marked));
    } else if (const int closed = width_among(cells, {}); closed > 0 && !is_of_moves) {
      add(line, cut_into_rows(cells, closed, WidthSource::Shape));
      ++widths_[cells.size()][closed];
      unsized_.emplace_back(found_.levels.size() - 1, std::move(cells));
    } else {
      others_.emplace_back(line, std::move(cells));
    }
  }

  const Alphabet& alphabet_;
  std::pair<int, int> sides_;  ///< the last two numbers on lines of their own
  bool has_stated_size_ = false;
  std::map<std::size_t, Votes> widths_;                         ///< by the number of cells
  std::vector<std::pair<std::string_view, FlatCells>> others_;  ///< long lines of a few values
  std::vector<std::pair<std::size_t, FlatCells>>
      unsized_;                 ///< levels with no stated size, by index
  std::size_t short_rows_ = 0;  ///< and lines of code
  FoundLevels found_;
};

}  // namespace

std::optional<WrittenGrid> grid_by_shape(const Literal& value, const Alphabet& alphabet) {
  const bool is_string = value.kind == Literal::Kind::String && value.items.empty();
  const bool is_plain_list =
      value.is_group() && std::ranges::none_of(value.items, [](const Literal& item) {
        return item.is_group() || !item.key.empty() || item.value.size() > kFewestFlatCells;
      });
  const bool is_one_line = value.value.find_first_of("\r\n\\") == std::string_view::npos;
  if ((!(is_string && is_one_line) && !is_plain_list) || value.value.size() < kFewestFlatCells ||
      value.value.size() > 8 * kMostFlatCells) {
    return std::nullopt;
  }
  const FlatCells cells = is_string ? characters_in(value.value, alphabet) : cells_of(value);
  const int width = cells.size() < kFewestFlatCells ? 0 : width_among(cells, {});
  if (width == 0) return std::nullopt;
  WrittenGrid grid = cut_into_rows(cells, width, WidthSource::Shape);
  grid.is_of_characters = is_string;
  return grid;
}

FoundLevels find_line_levels(std::string_view text, const Alphabet& alphabet) {
  return LineLevelFinder(alphabet).find(text);
}

}  // namespace sokoscope
