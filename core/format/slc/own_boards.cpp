#include "core/format/slc/own_boards.h"

#include <algorithm>
#include <set>

#include "core/format/text/value_grids.h"

namespace sokoscope {
namespace {

std::string_view local_name_of(const pugi::xml_node& node) {
  const std::string_view name = node.name();
  return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> children_named(const pugi::xml_node& element, std::string_view name) {
  std::vector<pugi::xml_node> children;
  for (const pugi::xml_node& child : element.children()) {
    if (is_named(child, name)) children.push_back(child);
  }
  return children;
}

/// The name of the first three children in a row that share one; empty where none do.
std::string_view repeated_name_in(const pugi::xml_node& element) {
  int run = 0;
  for (const pugi::xml_node& child : element.children()) {
    run = is_named(child.previous_sibling(), local_name_of(child)) ? run + 1 : 1;
    if (run == kFewestRows) return local_name_of(child);
  }
  return {};
}

/// Empty unless the lines hold equally many elements, with few values among them.
XmlCells cells_in(const std::vector<pugi::xml_node>& lines) {
  constexpr std::size_t kCellsPerValue = 3;
  const std::string_view name = repeated_name_in(lines[0]);
  if (name.empty()) return {};
  const bool are_columns = lower_case(local_name_of(lines[0])).starts_with("col");
  const std::size_t length = children_named(lines[0], name).size();
  XmlCells rows(are_columns ? length : lines.size());
  std::set<std::string_view> values;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const std::vector<pugi::xml_node> cells = children_named(lines[line], name);
    if (cells.size() != length) return {};
    for (std::size_t at = 0; at < length; ++at) {
      rows[are_columns ? at : line].push_back(cells[at]);
      values.insert(value_of_cell(cells[at]));
    }
  }
  const auto is_sentence = [](std::string_view value) { return holds(value, ' '); };
  const bool is_board = values.size() > 2 &&
                        values.size() * kCellsPerValue <= lines.size() * length &&
                        std::ranges::none_of(values, is_sentence);
  return is_board ? rows : XmlCells();
}

/// A board starts with a row of few symbols, unlike the lines of a dialogue. Under another name
/// than that of a row, it must have one symbol all around.
bool are_rows(const std::vector<pugi::xml_node>& lines) {
  constexpr std::size_t kMostSymbolsOfTop = 3;
  const std::string_view top = trimmed(lines[0].text().get());
  if (top.size() < kFewestColumns) return false;
  const std::set symbols(top.begin(), top.end());
  if (is_named(lines[0], "Row") || is_named(lines[0], "Line") || is_named(lines[0], "L"))
    return symbols.size() <= kMostSymbolsOfTop;
  return symbols.size() == 1 && std::ranges::all_of(lines, [&](const pugi::xml_node& line) {
           const std::string_view row = trimmed(line.text().get());
           return row.starts_with(top[0]) && row.ends_with(top[0]);
         });
}

/// Its text has three lines or more, which are rows of few symbols.
bool has_rows_as_text(const pugi::xml_node& element) {
  constexpr std::size_t kMostSymbols = 10;
  const std::string_view text = trimmed(element.text().get());
  if (std::ranges::count(text, '\n') + 1 < kFewestRows || element.type() != pugi::node_element)
    return false;
  const std::string_view top = trimmed(text.substr(0, text.find('\n')));
  return std::ranges::count(top, top[0]) >= kTopWalls && text.ends_with(top[0]) &&
         !holds(text, ',') && std::set(text.begin(), text.end()).size() <= kMostSymbols;
}

}  // namespace

bool is_named(const pugi::xml_node& node, std::string_view name) {
  return node.type() == pugi::node_element && equals_any_case(local_name_of(node), name);
}

std::vector<OwnXmlBoard> own_boards_in(const pugi::xml_node& document) {
  const auto is_row_of_slc = [](const pugi::xml_node& node) {
    return is_named(node, "L") && is_named(node.parent(), "Level");
  };
  if (document.find_node(is_row_of_slc)) return {};
  std::vector<OwnXmlBoard> boards;
  document.find_node([&](const pugi::xml_node& node) {
    // A sibling of a board is one too, however odd its rows.
    const bool is_sibling = !boards.empty() && !boards.back().row_name.empty() &&
                            is_named(node, local_name_of(boards.back().element)) &&
                            is_named(node.first_child(), boards.back().row_name);
    const std::string_view name = is_sibling ? boards.back().row_name : repeated_name_in(node);
    if (name.empty() && has_rows_as_text(node)) boards.push_back({node});
    if (name.empty()) return false;
    const std::vector<pugi::xml_node> lines = children_named(node, name);
    XmlCells cells = lines.empty() ? XmlCells() : cells_in(lines);
    if (is_sibling || !cells.empty() || (!lines.empty() && are_rows(lines)))
      boards.push_back({node, name, std::move(cells)});
    return false;
  });
  return boards;
}

std::string_view value_of_cell(const pugi::xml_node& cell) {
  const bool is_attribute = cell.text().empty() && cell.first_attribute() == cell.last_attribute();
  return trimmed(is_attribute ? cell.first_attribute().value() : cell.text().get());
}

Pack values_of(std::span<const OwnXmlBoard> boards) {
  ValueGrids grids;
  for (const OwnXmlBoard& board : boards) {
    std::vector<ValueRow> rows;
    for (const std::vector<pugi::xml_node>& cells : board.cells)
      std::ranges::transform(cells, std::back_inserter(rows.emplace_back()), value_of_cell);
    grids.add_grid(rows);
    if (!rows.empty()) continue;
    std::vector<std::string_view> lines;
    if (board.row_name.empty()) lines = split(board.element.text().get(), '\n');
    for (const pugi::xml_node& row : children_named(board.element, board.row_name))
      lines.emplace_back(row.text().get());
    grids.add_lines(lines);
  }
  return std::move(grids).finish();
}

}  // namespace sokoscope
