#include "tools/cli/reports/board_picture.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/format/legend.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// The symbols of a text board. Cells that classic Sokoban lacks get one of their own, and a key.
class BoardSymbols {
 public:
  void add(const Grid& grid) {
    legend_ = usual_legend(grid, legend_);
    labels_ = legend_.labels();
  }

  /// The grid must have been added.
  std::string at(const Grid& grid, Cell cell) {
    return legend_.value_of(labels_.adopt(grid[cell], grid.labels).value_or(kUnknown));
  }

  /// A line, or nothing for classic boards.
  std::string key() const {
    return legend_.empty() ? "" : fmt::format("        Legend: {}\n", legend_.text());
  }

 private:
  Legend legend_;
  Labels labels_;
};

}  // namespace

std::string marked_board(const Grid& grid, const std::vector<Cell>& marked, const Pen& pen) {
  const int height = std::min(grid.height(), 24);
  const int width = std::min(grid.width(), 34);
  const Cell centre = marked.empty() ? Cell{} : marked[0];
  const Cell corner{std::clamp(centre.row - height / 2, 0, grid.height() - height),
                    std::clamp(centre.column - width / 2, 0, grid.width() - width)};
  const Grid part = grid.window(corner, height, width);
  std::vector<bool> is_marked(part.cells().size());
  for (const Cell cell : marked) {
    const Cell within{cell.row - corner.row, cell.column - corner.column};
    if (part.contains(within)) is_marked[part.index_of(within)] = true;
  }
  BoardSymbols symbols;
  symbols.add(part);
  std::string text;
  for (int row = 0; row < height; ++row) {
    std::string cells;
    std::string marks;
    for (int column = 0; column < width; ++column) {
      const std::string symbol = symbols.at(part, {row, column});
      const bool has_mark = is_marked[part.index_of({row, column})];
      cells += has_mark ? pen(Tint::Marked, symbol) : symbol;
      marks += has_mark ? pen(Tint::Red, "^") : (symbol == "#" ? pen(Tint::Dim, "#") : " ");
    }
    if (!marked.empty()) cells.append("   ").append(marks);
    text.append(pen(Tint::Dim, fmt::format("{:>5} |", corner.row + row)))
        .append(trimmed_end(' ' + cells)) += '\n';
  }
  text += symbols.key();
  if (height == grid.height() && width == grid.width()) return text;
  return text + fmt::format("        (columns {} to {} of a board of {} rows and {} columns)\n",
                            corner.column, corner.column + width - 1, grid.height(), grid.width());
}

std::string boards_side_by_side(std::vector<CaptionedGrid> boards, const std::vector<Cell>& marked,
                                const Pen& pen) {
  std::erase_if(boards, [](const CaptionedGrid& board) { return board.grid.empty(); });
  Cell size;
  for (const CaptionedGrid& board : boards) {
    size = {std::max(size.row, board.grid.height()), std::max(size.column, board.grid.width())};
  }
  const int height = std::min(size.row, 24);
  const int width = std::min(size.column, 20);
  const Cell centre = marked.empty() ? Cell{} : marked[0];
  const Cell corner{std::clamp(centre.row - height / 2, 0, size.row - height),
                    std::clamp(centre.column - width / 2, 0, size.column - width)};
  std::vector<std::string> lines{std::string(8, ' ')};
  for (int row = 0; row < height; ++row) {
    lines.push_back(pen(Tint::Dim, fmt::format("{:>5} |", corner.row + row)) + ' ');
  }
  BoardSymbols symbols;
  const auto add = [&](const CaptionedGrid& board, bool is_map) {
    const Grid part = board.grid.window(corner, height, width);
    symbols.add(part);
    const int room = std::max(width, static_cast<int>(board.caption.size())) + 3;
    lines[0] += fmt::format("{:<{}}", board.caption, room);
    for (int row = 0; row < height; ++row) {
      for (int column = 0; column < width; ++column) {
        const std::string symbol = symbols.at(part, {row, column});
        const Cell cell{corner.row + row, corner.column + column};
        if (std::binary_search(marked.begin(), marked.end(), cell)) {
          lines[row + 1] += is_map ? pen(Tint::Red, "^") : pen(Tint::Marked, symbol);
        } else {
          lines[row + 1] += !is_map ? symbol : symbol == "#" ? pen(Tint::Dim, "#") : " ";
        }
      }
      lines[row + 1].append(room - width, ' ');
    }
  };
  for (const CaptionedGrid& board : boards) add(board, false);
  if (!marked.empty() && !boards.empty()) add({"where", boards.back().grid}, true);
  std::string text;
  for (const std::string& line : lines) text.append(trimmed_end(line)) += '\n';
  text += symbols.key();
  if (width == size.column) return text;
  return text + fmt::format("        (columns {} to {} of {})\n", corner.column,
                            corner.column + width - 1, size.column);
}

std::string plain_board(const Grid& grid) {
  const Legend legend = usual_legend(grid);
  std::string text;
  for (const std::string& row : legend.rows_of(grid))
    text.append(row.empty() ? "" : "  ").append(row) += '\n';
  if (grid.rules != Ruleset{}) text += fmt::format("  Rules: {}\n", grid.rules.text());
  return legend.empty() ? text : text + fmt::format("  Legend: {}\n", legend.text());
}

}  // namespace sokoscope
