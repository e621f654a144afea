#include "core/format/text/header_player.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/format/literal/literal.h"
#include "core/format/reading/words.h"
#include "core/format/text/rows.h"
#include "core/model/region.h"

namespace sokoscope {
namespace {

/// What a pair names as row and column and as x and y, counted from 0 and then from 1.
using NamedCells = std::array<Cell, 4>;

/// Those of the last two lines of `before`, as far up as they hold only numbers and the player's
/// name.
std::vector<int> numbers_ending(std::string_view before) {
  constexpr std::size_t kLongestHeader = 80;
  const Lines lines(
      trimmed_end(before.substr(before.size() - std::min(before.size(), kLongestHeader))));
  std::vector<int> numbers;
  for (int index = std::max(lines.size() - 2, 0); index < lines.size(); ++index) {
    std::string line(lines[index]);
    std::ranges::replace_if(
        line, [](char c) { return holds(",;:=()", c); }, ' ');
    for (const std::string_view word : split_values(line, ' ')) {
      if (const std::optional<int> number = whole_number_in(word)) {
        numbers.push_back(*number);
      } else if (meaning_of_name(word) != kPlayer) {
        numbers.clear();
        break;
      }
    }
  }
  return numbers;
}

/// The board's size may stand before the pair or behind it.
std::optional<NamedCells> header_cells(std::string_view text, const Pack& pack, int index,
                                       const Legend& legend) {
  const Span board = pack.spans[index].board;
  std::vector<int> numbers =
      numbers_ending(Span{index > 0 ? pack.spans[index - 1].board.end : 0, board.begin}.of(text));
  const Level& level = pack.levels[index];
  const Lines rows(board.of(text));
  if (rows.size() == 0) return std::nullopt;
  const std::string_view top = rows[0];
  const bool is_separated = !separated_values(top, Alphabet(legend)).empty();
  const auto cells_in = [&](std::string_view part) {
    if (!is_separated) return character_count(part);
    return static_cast<int>(split_values(part, holds(top, ',') ? ',' : ' ').size());
  };
  const std::array size{rows.size(), cells_in(top)};
  if (numbers.size() >= 2 && std::is_permutation(numbers.end() - 2, numbers.end(), size.begin()))
    numbers.resize(numbers.size() - 2);
  if (numbers.size() < 2) {
    const std::string_view below = trimmed(Span{board.end, pack.spans[index].whole.end}.of(text));
    numbers = numbers_ending(below.substr(0, below.find_first_of("\r\n")));
  }
  if (numbers.size() < 2) return std::nullopt;
  // The grid lacks the margins of bare floor that the numbers count.
  const auto has_wall = [&](int row) {
    return RowEvidence::of(rows[row], Alphabet(legend)).walls > 0;
  };
  int down = 0;
  while (down + level.grid.height() < rows.size() && !has_wall(down)) ++down;
  const int right = cells_in(rows[down].substr(0, std::max(level.source.corner.column - 1, 0)));
  const int first = numbers[numbers.size() - 2];
  const int second = numbers.back();
  return NamedCells{{{first - down, second - right},
                     {second - down, first - right},
                     {first - down - 1, second - right - 1},
                     {second - down - 1, first - right - 1}}};
}

PairOrder order_of_way(std::size_t way) {
  return way % 2 == 0 ? PairOrder::RowColumn : PairOrder::ColumnRow;
}

}  // namespace

bool is_free_start(const Grid& grid, Cell cell) {
  return grid.contains(cell) && !(grid[cell] & (kWall | kBox)) &&
         flooded(grid, grid.find(kBox))[grid.index_of(cell)];
}

void place_header_players(std::string_view text, const ReadOptions& options, Pack& pack) {
  for (int index = 0; index < std::ssize(pack.levels); ++index) {
    Level& level = pack.levels[index];
    if (level.grid.empty() || level.grid.count(kPlayer) > 0) continue;
    const std::optional<NamedCells> cells = header_cells(text, pack, index, options.legend);
    for (std::size_t way = 0; cells && way < cells->size(); ++way) {
      const Cell cell = (*cells)[way];
      const bool is_told = options.pairs == order_of_way(way);
      if ((!is_told && options.pairs != PairOrder::Either) || !is_free_start(level.grid, cell))
        continue;
      level.grid[cell] |= kPlayer;
      if (numbers_ending(level.title).size() >= 2) {  // they are the place, and no title
        append_line(level.notes, std::exchange(level.title, {}));
        pack.spans[index].title = {};
      }
      const int origin = way < 2 ? 0 : 1;
      if (is_told && origin == 0) break;
      level.source.doubts.push_back(
          {.kind = Doubt::Kind::Guess,
           .message = fmt::format("the player's place is a guess: the numbers beside the board are "
                                  "taken for {}, counted from {}",
                                  way % 2 == 0 ? "row,column" : "x,y", origin),
           .cells = {cell},
           .advice = origin == 0 ? ErrorKind::NeedsPairOrder : ErrorKind::Other});
      break;
    }
  }
}

bool has_header_player(const Pack& pack, int level) {
  const Grid& grid = pack.levels[level].grid;
  const std::optional<NamedCells> cells = header_cells(pack.text, pack, level, pack.legend);
  return cells && std::ranges::any_of(*cells, [&](Cell cell) {
           return grid.contains(cell) && (grid[cell] & kPlayer);
         });
}

PairOrder order_of_header_players(std::span<const Pack* const> packs) {
  std::array<int, 4> misses{};
  for (const Pack* pack : packs) {
    for (int index = 0; index < std::ssize(pack->levels); ++index) {
      if (!has_header_player(*pack, index)) continue;
      const NamedCells cells = *header_cells(pack->text, *pack, index, pack->legend);
      for (std::size_t way = 0; way < cells.size(); ++way)
        misses[way] += !is_free_start(pack->levels[index].grid, cells[way]);
    }
  }
  const std::size_t best = misses[1] < misses[0] ? 1 : 0;
  const auto is_close = [&](int each) { return each < misses[best] + 2; };
  return std::ranges::count_if(misses, is_close) == 1 ? order_of_way(best) : PairOrder::Either;
}

}  // namespace sokoscope
