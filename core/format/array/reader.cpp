#include "core/format/array/arrays.h"
#include "core/format/array/tables.h"
#include "core/format/array/tokens.h"
#include "core/format/board_builder.h"
#include "core/format/lines.h"
#include "core/format/unread.h"

namespace sokoscope {
namespace {

Level level_of_table(const SourceTable& table, std::string_view text, const Alphabet& alphabet,
                     PlaceFinder& places, BoardBuilder& builder) {
  const auto place_of = [&](std::string_view part) { return places.at(part.data() - text.data()); };
  for (const std::string_view row : table.rows) {
    if (table.is_of_strings) {
      builder.add_row(row, place_of(row), alphabet);
      continue;
    }
    builder.start_row(place_of(row));
    SourceTokens tokens(row);
    for (SourceToken token = tokens.next(); token.kind != SourceToken::Kind::End;
         token = tokens.next()) {
      if (token.kind != SourceToken::Kind::Word && token.kind != SourceToken::Kind::String)
        continue;
      const Flags flags = alphabet.meaning_of(token.value);
      builder.add_at({token.value, flags == kFloor ? kVisible : flags}, place_of(token.value));
    }
  }
  Level level = builder.finish().level;
  level.title = table.title;
  level.author = table.author;
  return level;
}

/// Code holds other tables too: of colours, of directions, of words.
bool could_be_board(const Level& level, bool has_numbers) {
  const Grid& grid = level.grid;
  if (!level.source.over_limit.empty()) return true;
  const int unknown = grid.count(kUnknown);
  const bool is_mostly_known = unknown * (has_numbers ? 2 : 4) <= std::ssize(grid.cells());
  return grid.height() >= 3 && grid.width() >= 3 && is_mostly_known &&
         (grid.count(kWall) >= 3 || (unknown == 0 && grid.count(kPlayer) == 1));
}

bool has_pieces(const Level& level) {
  return !level.source.over_limit.empty() ||
         std::ranges::any_of(level.grid.cells(),
                             [](Flags flags) { return flags & (kPlayer | kBox | kGoal); });
}

}  // namespace

Pack read_arrays(std::string_view text, const Alphabet& alphabet) {
  SourceTables found = find_tables(text, alphabet);
  Pack pack;
  pack.title = std::move(found.title);
  pack.author = std::move(found.author);
  PlaceFinder places(text);
  BoardBuilder builder;
  bool has_real_board = false;
  for (const SourceTable& table : found.tables) {
    const auto begin = static_cast<std::size_t>(table.rows[0].data() - text.data());
    if (!pack.spans.empty() && begin < pack.spans.back().board.end) continue;
    Level level = level_of_table(table, text, alphabet, places, builder);
    if (!could_be_board(level, alphabet.has_numbers())) continue;
    // Walls alone beside a real board are a banner.
    if (has_real_board && !has_pieces(level)) continue;
    if (!has_real_board && has_pieces(level)) {
      has_real_board = true;
      pack.levels.clear();
      pack.spans.clear();
    }
    const Span span{begin, table.rows.back().data() - text.data() + table.rows.back().size()};
    pack.levels.push_back(std::move(level));
    pack.spans.push_back({span, span});
  }
  for (const std::string_view piece : found.pieces) {
    if (pack.doubts.size() > kMostUnread) break;
    report_piece_of_board(pack.doubts, places.at(piece.data() - text.data()));
  }
  return pack;
}

}  // namespace sokoscope
