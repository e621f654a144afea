#include "core/format/pieces/grids.h"

#include <set>

#include "core/format/literal/level_keys.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::size_t kShortestSide = 3;

int side_in(const Literal* side) {
  return side != nullptr ? std::max(whole_number_in(side->value).value_or(0), 0) : 0;
}

TextEdits::Row symbols_of(std::string_view row, const Alphabet& alphabet) {
  if (row.empty()) return {row};
  TextEdits::Row cells;
  for (; !row.empty(); row.remove_prefix(cells.back().size())) {
    cells.push_back(row.substr(0, alphabet.first_of(row).text.size()));
  }
  return cells;
}

/// Blank lines around the rest are left out, and so is the indentation that all lines share.
std::vector<std::string_view> lines_in_string(const Literal& string) {
  std::vector<std::string_view> lines;
  for (const Literal& part : string.joined()) {
    std::vector<std::string_view> own = lines_of_string(part.value, part.escapes);
    const auto is_filled = [](std::string_view line) { return !trimmed(line).empty(); };
    while (!own.empty() && !is_filled(own.back())) own.pop_back();
    lines.insert(lines.end(), std::ranges::find_if(own, is_filled), own.end());
  }
  if (!holds(string.joined()[0].value, '\n')) return lines;
  std::size_t indentation = string.value.size();
  for (const std::string_view line : lines) {
    indentation = std::min(indentation, line.find_first_not_of(" \t"));
  }
  for (std::string_view& line : lines) line.remove_prefix(std::min(indentation, line.size()));
  return lines;
}

/// Sentences have many different characters, and boards few.
std::optional<WrittenGrid> grid_of_strings(const std::vector<std::string_view>& strings,
                                           Escapes escapes, const Alphabet& alphabet) {
  constexpr std::size_t kMostSymbols = 14;
  WrittenGrid grid{.is_of_characters = true, .escapes = escapes};
  std::set<std::string_view> symbols;
  for (const std::string_view row : strings) {
    const std::vector<std::string_view> lines = lines_of_string(row, escapes);
    if (lines.size() > 2 || (lines.size() == 2 && !lines[1].empty())) return std::nullopt;
    for (const std::string_view cell :
         grid.rows.emplace_back(symbols_of(lines[0], alphabet.with(escapes)))) {
      if (symbols.insert(cell).second && symbols.size() > kMostSymbols) return std::nullopt;
    }
  }
  return grid;
}

std::optional<WrittenGrid> grid_of_rows(const Literal& value, const Alphabet& alphabet) {
  if (value.kind == Literal::Kind::String) {
    const std::vector<std::string_view> lines = lines_in_string(value);
    return lines.size() < kShortestSide ? std::nullopt
                                        : grid_of_strings(lines, value.escapes, alphabet);
  }
  std::vector<std::string_view> strings;
  WrittenGrid lists;
  for (const Literal& item : value.items) {
    // As in `list("#@$.#")`.
    const Literal& row = item.items.size() == 1 ? item.items[0] : item;
    if (!item.key.empty()) return std::nullopt;
    if (row.kind == Literal::Kind::String) {
      if (!row.items.empty()) return std::nullopt;  // joined strings are a board, not a row
      if (strings.empty() || holds(row.value, '\\')) lists.escapes = row.escapes;
      strings.push_back(row.value);
      continue;
    }
    const auto odd = std::ranges::count_if(item.items, [](const Literal& cell) {
      return cell.is_group() || !cell.key.empty() || (cell.value.size() > 24);
    });
    if (!item.is_group() || 2 * odd > std::ssize(item.items)) return std::nullopt;
    if (!item.items.empty()) lists.escapes = item.items[0].escapes;
    lists.rows.push_back(cells_of(item));
    if (lists.rows.back().empty()) lists.rows.back() = {item.value.substr(0, 0)};
  }
  if (lists.rows.empty() == strings.empty()) return std::nullopt;
  return strings.empty() ? lists : grid_of_strings(strings, lists.escapes, alphabet);
}

bool has_only_cells(const Literal& value) {
  return std::ranges::none_of(
      value.items, [](const Literal& item) { return item.is_group() || !item.key.empty(); });
}

/// None for a string of several lines, or of words.
TextEdits::Row cells_of_string(const Literal& string, const Alphabet& alphabet) {
  std::vector<std::string_view> parts;
  for (const Literal& part : string.joined()) parts.push_back(part.value);
  TextEdits::Row cells;
  if (const auto grid = grid_of_strings(parts, string.escapes, alphabet)) {
    for (const TextEdits::Row& row : grid->rows) cells.insert(cells.end(), row.begin(), row.end());
  }
  return cells;
}

std::optional<WrittenGrid> grid_of_flat(const Literal& value, const DeclaredSize& size,
                                        const Alphabet& alphabet) {
  const bool is_string = value.kind == Literal::Kind::String;
  if ((size.columns() == 0 && size.rows() == 0) || !has_only_cells(value)) return std::nullopt;
  if (!is_string && !value.is_group()) return std::nullopt;
  const TextEdits::Row cells = is_string ? cells_of_string(value, alphabet) : cells_of(value);
  if (is_string && cells.empty()) return std::nullopt;
  const std::size_t width = size.columns() > 0 ? size.columns() : cells.size() / size.rows();
  if (width < kShortestSide) return std::nullopt;
  WrittenGrid grid{.is_of_characters = is_string, .is_flat = true, .escapes = value.escapes};
  for (std::size_t at = 0; at < cells.size(); at += width) {
    grid.rows.emplace_back(cells.begin() + at, cells.begin() + std::min(at + width, cells.size()));
  }
  grid.fits_size =
      cells.size() % width == 0 && (size.rows() == 0 || size.rows() == std::ssize(grid.rows));
  return grid;
}

bool is_large_enough(const std::optional<WrittenGrid>& grid) {
  return grid && std::min<std::size_t>(grid->rows.size(), grid->width()) >= kShortestSide;
}

}  // namespace

int DeclaredSize::columns() const { return side_in(width); }
int DeclaredSize::rows() const { return side_in(height); }

DeclaredSize declared_size_in(const Literal& object, DeclaredSize outer) {
  DeclaredSize size;
  for (const Literal& item : object.items) {
    if (item.key.empty()) continue;
    std::string key = plain_key(item.key);
    for (const std::string_view start : {"map", "grid", "level", "board", "num"}) {
      if (key.starts_with(start)) key.erase(0, start.size());
    }
    if (key == "size" || key == "dimensions") {
      const bool is_square = side_in(&item) > 0 && !item.is_group();
      const Literal* width = is_square ? &item : item.find({"width", "w", "cols", "columns", "x"});
      const Literal* height = is_square ? &item : item.find({"height", "h", "rows", "y"});
      if (size.width == nullptr && size.height == nullptr) size = {width, height};
    }
    if (item.is_group() || side_in(&item) == 0) continue;
    const auto is_any = [&](std::string_view keys) {
      return std::ranges::count(split(keys, ' '), key) > 0;
    };
    if (is_any("width w cols columns sizex xsize")) size.width = &item;
    if (is_any("height h rows sizey ysize")) size.height = &item;
  }
  outer.is_shared = true;
  return size.width != nullptr || size.height != nullptr ? size : outer;
}

int WrittenGrid::width() const {
  if (rows.empty()) return 0;
  return static_cast<int>(std::ranges::max_element(rows, {}, &TextEdits::Row::size)->size());
}

std::string_view WrittenGrid::unquoted(std::string_view cell) const {
  const bool is_quoted = !is_of_characters && cell.size() >= 2 && holds("\"'", cell[0]);
  return is_quoted ? cell.substr(1, cell.size() - 2) : cell;
}

bool WrittenGrid::is_mask() const {
  return std::ranges::all_of(rows, [](const TextEdits::Row& row) {
    return std::ranges::all_of(row, [](std::string_view cell) {
      return cell == "0" || cell == "1" || equals_any_case(cell, "true") ||
             equals_any_case(cell, "false");
    });
  });
}

std::optional<WrittenGrid> grid_of(const Literal& value, const DeclaredSize& size,
                                   const Alphabet& alphabet) {
  std::optional<WrittenGrid> flat = grid_of_flat(value, size, alphabet);
  if (is_large_enough(flat) && flat->fits_size) return flat;
  std::optional<WrittenGrid> grid = grid_of_rows(value, alphabet);
  if (is_large_enough(grid)) return grid;
  return is_large_enough(flat) ? flat : std::nullopt;
}

std::optional<WrittenGrid> grid_of_lines(const Literal& value) {
  if (!value.is_group() || !has_only_cells(value)) return std::nullopt;
  WrittenGrid grid;
  const char* end_of_last = nullptr;
  for (const std::string_view cell : cells_of(value)) {
    if (!is_number(cell)) return std::nullopt;
    const std::string_view gap(end_of_last != nullptr ? end_of_last : cell.data(), cell.data());
    if (grid.rows.empty() || holds(gap, '\n') || holds(gap, '\r')) grid.rows.emplace_back();
    grid.rows.back().push_back(cell);
    end_of_last = cell.data() + cell.size();
  }
  const bool is_even = std::ranges::all_of(
      grid.rows, [&](const TextEdits::Row& row) { return row.size() == grid.rows[0].size(); });
  return is_even && is_large_enough(grid) ? std::optional(std::move(grid)) : std::nullopt;
}

}  // namespace sokoscope
