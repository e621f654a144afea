#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/format/pieces/pieces.h"
#include "core/format/text/header_player.h"

namespace sokoscope {
namespace {

/// None unless the text is just this: two sides; for walls, boxes and goals a count and as
/// many places; the player's place. A place is a row and a column, counted from 1, though some sets
/// give the player's in the other `order`.
std::optional<Level> counted_level(std::string_view text, PairOrder order) {
  const auto skip_separators = [&] {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,;\x1a"), text.size()));
  };
  // Up to `most`; 0 for anything else.
  const auto take = [&](int most) {
    skip_separators();
    int number = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    text.remove_prefix(end - text.data());
    if (text.starts_with(". ")) text.remove_prefix(1);  // behind a count
    return number > 0 && number <= most ? number : 0;
  };
  const auto take_cell = [&] {
    const int row = take(kMaxSide);
    return Cell{row - 1, take(kMaxSide) - 1};
  };
  const int first = take(kMaxSide);
  const int second = take(kMaxSide);
  std::vector<std::pair<Cell, Flags>> things;
  Cell size;
  for (const Flags kind : {kWall, kBox, kGoal}) {
    const int count = take(first * second);
    // The walls go all around.
    if (count == 0 || (kind == kWall && count < first + second)) return std::nullopt;
    for (int index = 0; index < count; ++index) {
      const Cell cell = things.emplace_back(take_cell(), kind).first;
      if (cell.row < 0 || cell.column < 0) return std::nullopt;
      size = {std::max(size.row, cell.row + 1), std::max(size.column, cell.column + 1)};
    }
  }
  if (std::min(size.row, size.column) > std::min(first, second) ||
      std::max(size.row, size.column) > std::max(first, second))
    return std::nullopt;
  Level level{Grid(size.row, size.column)};
  Grid& grid = level.grid;
  for (const auto& [cell, kind] : things) {
    if (grid[cell] & (kWall | kind)) return std::nullopt;
    grid[cell] |= kind;
  }
  Cell player = take_cell();
  const bool is_column_first = order == PairOrder::ColumnRow;
  if (is_column_first) std::swap(player.row, player.column);
  if (!is_free_start(grid, player)) {
    std::swap(player.row, player.column);
    level.source.doubts.push_back(
        {.kind = Doubt::Kind::Guess,
         .message = fmt::format(
             "the player's place is a guess: as {} it is no free cell, so it is taken for {}",
             is_column_first ? "x,y" : "row,column", is_column_first ? "row,column" : "x,y"),
         .cells = {player},
         .advice = ErrorKind::NeedsPairOrder});
  }
  skip_separators();
  if (!is_free_start(grid, player) || !text.empty()) return std::nullopt;
  grid[player] |= kPlayer;
  return level;
}

Recognition recognise_counted(std::string_view text, const ReadOptions& options) {
  return counted_level(text, options.pairs) ? Recognition::Certain : Recognition::No;
}

Result<Pack> read_counted(std::string_view text, const ReadOptions& options) {
  Pack pack;
  if (std::optional<Level> level = counted_level(text, options.pairs)) {
    // No cell has a place of its own.
    LevelSource& source = level->source;
    source.corner = {1, 1};
    for (int row = 0; row < level->grid.height(); ++row)
      source.runs.push_back({{row, 0}, source.corner, 0});
    pack.levels.push_back(std::move(*level));
    pack.spans.push_back({{0, text.size()}, {0, text.size()}});
  }
  return pack;
}

}  // namespace

const Format kCountedFormat{
    .name = "counted",
    .description = "Counted lists of coordinates",
    .recognise = recognise_counted,
    .read = read_counted,
    .holds = {.many_levels = false, .notes = false, .lists = false},
    .reads_with_legend = false,
};

}  // namespace sokoscope
