#include <map>
#include <tuple>

#include "core/format/array/arrays.h"
#include "core/format/array/board_shape.h"
#include "core/format/array/cells.h"
#include "core/format/array/tables.h"
#include "core/format/array/tokens.h"
#include "core/format/reading/lines.h"
#include "core/format/reading/unread.h"
#include "core/model/region.h"

namespace sokoscope {
namespace {

enum class TableVerdict : std::uint8_t { Other, Doubtful, NoWalls, WallsAlone, Board };

/// Walls stand along the top and the bottom, and little else does.
bool is_walled(const Grid& grid) {
  for (const int row : {0, grid.height() - 1}) {
    const auto cells = grid.cells().subspan(grid.index_of({row, 0}), grid.width());
    const auto walls = std::ranges::count(cells, kWall);
    if (walls < kTopWalls || grid.width() - std::ranges::count(cells, kFloor) > 2 * walls)
      return false;
  }
  return true;
}

bool has_pieces(const Grid& grid) {
  return grid.count(kPlayer) + grid.count(kBox) + grid.count(kGoal) > 0;
}

/// As a list of points or of single words is.
bool is_narrow(const SourceTable& table) {
  const std::string_view row = table.rows[0];
  return (table.is_of_strings ? row.size() : cells_of_row(row, *table.syntax).size()) <
         kFewestColumns;
}

/// Walls enclose some floor.
bool is_room(const Grid& grid) {
  const std::vector<bool> is_outside = outside_cells(grid);
  for (int index = 0; index < std::ssize(is_outside); ++index) {
    if (!is_outside[index] && grid.cells()[index] == kFloor) return true;
  }
  return false;
}

/// Code holds other tables too: of colours, of directions, of words, of a font's pixels.
TableVerdict verdict_on(const Level& level, const Alphabet& alphabet) {
  const Grid& grid = level.grid;
  const bool has_numbers = alphabet.has_numbers();
  if (!level.source.over_limit.empty()) return TableVerdict::Board;
  if (grid.width() < kFewestColumns) return TableVerdict::Other;
  const int unknown = grid.count(kUnknown);
  const bool has_walls = grid.count(kWall) >= kTopWalls;
  // With no walls to show for it, a board has its player, something to do, and few strays.
  const bool has_aim = grid.count(kBox) + grid.count(kExit) > 0;
  if (alphabet.has_wall_edge() && grid.count(kPlayer) > 0 && has_aim &&
      unknown * 4 <= std::ssize(grid.cells())) {
    return TableVerdict::Board;
  }
  if (grid.height() < kFewestRows)
    return has_walls && has_pieces(grid) ? TableVerdict::Doubtful : TableVerdict::Other;
  const int cells_per_stray = has_numbers ? 2 : 4;
  if (unknown * cells_per_stray > std::ssize(grid.cells())) {
    const bool has_many_walls = grid.count(kWall) >= 2 * kTopWalls;
    if (!has_numbers && has_pieces(grid) && has_many_walls) return TableVerdict::Board;
    const bool has_one_player = grid.count(kPlayer) == 1 && has_many_walls;
    return is_walled(grid) || has_one_player ? TableVerdict::Doubtful : TableVerdict::Other;
  }
  if (!has_walls && (unknown > 0 || grid.count(kPlayer) != 1)) return TableVerdict::NoWalls;
  if (has_pieces(grid) || (unknown > 0 && !has_numbers)) return TableVerdict::Board;
  return TableVerdict::WallsAlone;
}

class ArrayReader {
 public:
  ArrayReader(std::string_view text, const Alphabet& alphabet, const Syntax& syntax)
      : text_(text), alphabet_(alphabet), syntax_(syntax), places_(text) {}

  Pack read() && {
    SourceTables found = find_tables(text_, alphabet_, syntax_);
    unread_ = std::move(found.unread);
    for (const SourceTable& table : found.tables) read_table(table);
    choose_levels();
    for (const SourceTable& table : found.in_other_symbols) {
      if (siblings_of(table).has_board || is_board_in_other_values(table))
        unread_.push_back({table.rows[0], kTooFewCells});
    }
    doubt_conditions(found.conditions);
    if (!pack_.levels.empty() && syntax_.line_comment != "#") seek_bare_boards();
    report();
    return std::move(pack_);
  }

 private:
  /// The tables of one list, or under keys that differ only in a number.
  struct Siblings {
    bool has_board = false;
    bool are_all_rooms = true;
  };

  struct Candidate {
    const SourceTable* table;
    Level level;
    Span span;
    TableVerdict verdict;
  };

  std::size_t offset_of(std::string_view part) const { return part.data() - text_.data(); }
  Place place_of(std::string_view part) { return places_.at(offset_of(part)); }

  Level level_of(const SourceTable& table) {
    if (table.is_of_strings) {
      add_rows(builder_, table.rows, table.kinds, alphabet_.with(table.escapes),
               [&](int row) { return place_of(table.rows[row]); });
    } else {
      for (const std::string_view row : table.rows) add_list(row);
    }
    Level level = builder_.finish(alphabet_, true).level;
    for (Stray& stray : level.source.strays) stray.symbol = unescaped(stray.symbol, table.escapes);
    level.title = table.title;
    level.author = table.author;
    return level;
  }

  void add_list(std::string_view row) {
    builder_.start_row(place_of(row));
    for (const SourceCell& cell : cells_of_row(row, syntax_)) {
      const std::string value = cell.plain();
      const Flags flags = alphabet_.meaning_of(value);
      builder_.add_at({value, flags == kFloor ? kVisible : flags}, place_of(cell.value));
    }
  }

  /// `level1` and `level20` are siblings, and `level` is not.
  Siblings& siblings_of(const SourceTable& table) {
    std::string stem(table.key);
    const bool is_numbered = std::erase_if(stem, is_digit) > 0;
    return siblings_[{table.depth, table.is_of_strings, is_numbered, std::move(stem)}];
  }

  void read_table(const SourceTable& table) {
    const Span span{offset_of(table.rows[0]),
                    offset_of(table.rows.back()) + table.rows.back().size()};
    if (span.begin < end_of_last_) return;
    Level level = level_of(table);
    const TableVerdict verdict = verdict_on(level, alphabet_);
    if (verdict == TableVerdict::Doubtful) unread_.push_back({table.rows[0], kTooFewCells});
    if (verdict == TableVerdict::Doubtful || (verdict == TableVerdict::Other && is_narrow(table)))
      return;
    Siblings& siblings = siblings_of(table);
    siblings.has_board |= verdict == TableVerdict::Board;
    siblings.are_all_rooms &= verdict == TableVerdict::WallsAlone && is_room(level.grid);
    has_board_ |= siblings.has_board;
    if (verdict >= TableVerdict::NoWalls) end_of_last_ = span.end;
    candidates_.push_back({&table, std::move(level), span, verdict});
  }

  /// A table with no pieces is a level if it stands among levels, or among rooms. Otherwise it is a
  /// banner, a picture or a letter of a font, unless the file has nothing better.
  bool is_level(const Candidate& candidate) {
    const Siblings& siblings = siblings_of(*candidate.table);
    if (candidate.verdict == TableVerdict::Other) return false;
    return siblings.has_board || siblings.are_all_rooms ||
           (!has_board_ && candidate.verdict == TableVerdict::WallsAlone);
  }

  /// In a file with no board at all, the lack of a legend is reported instead.
  bool is_board_in_other_values(const SourceTable& table) const {
    return has_board_ && !alphabet_.names(table.key) && is_shaped_like_board(table);
  }

  void choose_levels() {
    const SourceTable* last = nullptr;
    for (Candidate& each : candidates_) {
      const SourceTable& table = *each.table;
      const Grid& grid = each.level.grid;
      if (is_level(each) && !table.computed.empty()) {
        unread_.push_back({table.computed, kComputedRow});
        last = nullptr;
        continue;
      }
      if (is_level(each)) {
        pack_.levels.push_back(std::move(each.level));
        pack_.spans.push_back({each.span, each.span});
        last = &table;
        continue;
      }
      if (siblings_of(table).has_board ||
          (grid.count(kUnknown) > 0 && (is_walled(grid) || is_board_in_other_values(table)))) {
        unread_.push_back({table.rows[0], kTooFewCells});
      } else if (last != nullptr && may_be_layer(each, *last)) {
        pack_.levels.back().source.doubts.push_back(
            {Doubt::Kind::NotModelled, std::string(kSecondLayer), place_of(table.rows[0])});
      }
      last = nullptr;
    }
  }

  /// It has pieces and hardly a wall, is as tall as `board`, and no legend names its key as floor.
  bool may_be_layer(const Candidate& candidate, const SourceTable& board) const {
    const SourceTable& table = *candidate.table;
    const Grid& grid = candidate.level.grid;
    return has_pieces(grid) && grid.count(kWall) < kTopWalls && grid.count(kUnknown) == 0 &&
           table.depth == board.depth && table.rows.size() == board.rows.size() &&
           table.is_of_strings == board.is_of_strings && !alphabet_.names(table.key);
  }

  /// Which rows a board has depends on how the game is built, so all of them were read.
  void doubt_conditions(std::span<const std::string_view> conditions) {
    for (const std::string_view condition : conditions) {
      const std::size_t at = offset_of(condition);
      const auto span = std::ranges::upper_bound(
          pack_.spans, at, {}, [](const LevelSpans& each) { return each.board.end; });
      if (span == pack_.spans.end() || span->board.begin > at) continue;
      pack_.levels[span - pack_.spans.begin()].source.doubts.push_back(
          {Doubt::Kind::NotModelled,
           "the rows of this board depend on an #if, which is not evaluated", place_of(condition)});
    }
  }

  /// Reports boards outside any string, as in a heredoc, whose rows the tokens take for `#`
  /// comments. A board that really was commented out has no row that starts with `##`.
  void seek_bare_boards() {
    std::string_view first;
    int rows = 0;
    bool has_player = false;
    bool has_top = false;
    SourceTokens tokens(text_, syntax_);
    for (SourceToken token = tokens.next();; token = tokens.next()) {
      const bool is_row = token.kind == SourceToken::Kind::Comment && token.text.starts_with('#') &&
                          row_kind_of(token.text, alphabet_) == RowKind::Plain;
      if (!is_row || token.follows_blank_line) {
        if (rows >= kFewestRows && has_player && has_top) unread_.push_back({first, kInNoString});
        rows = 0;
        has_player = has_top = false;
      }
      if (token.kind == SourceToken::Kind::End) return;
      if (!is_row) continue;
      if (rows++ == 0) first = token.text;
      has_player |= RowEvidence::of(token.text, alphabet_).has_player;
      has_top |= token.text.starts_with("##");
    }
  }

  void report() {
    std::ranges::stable_sort(unread_, {},
                             [](const UnreadSource& each) { return each.start.data(); });
    auto board = pack_.spans.begin();
    for (const UnreadSource& unread : unread_) {
      const std::size_t at = offset_of(unread.start);
      while (board != pack_.spans.end() && board->board.end <= at) ++board;
      const bool is_odd_cell = board != pack_.spans.end() && board->board.begin <= at &&
                               !pack_.levels[board - pack_.spans.begin()].source.strays.empty();
      if (!is_odd_cell)
        report_unread(pack_.unread, place_of(unread.start), std::string(unread.message));
    }
  }

  static constexpr std::string_view kTooFewCells =
      "this looks like a board, but too many of its values are unknown, so it was not read";
  static constexpr std::string_view kComputedRow =
      "code computes this row, so its board was not read; write the row out";
  static constexpr std::string_view kSecondLayer =
      "this grid may be a second layer of the board above it, but it was not read; if it is none, "
      "name its key as floor in the legend";
  static constexpr std::string_view kInNoString =
      "this looks like a board, but it is not inside an array or a string, so it was not read";

  std::string_view text_;
  const Alphabet& alphabet_;
  const Syntax& syntax_;
  PlaceFinder places_;
  BoardBuilder builder_;
  Pack pack_;
  std::map<std::tuple<int, bool, bool, std::string>, Siblings> siblings_;
  bool has_board_ = false;
  std::vector<Candidate> candidates_;
  std::size_t end_of_last_ = 0;
  std::vector<UnreadSource> unread_;
};

}  // namespace

Pack read_arrays(std::string_view text, const Alphabet& alphabet, const Syntax& syntax) {
  return ArrayReader(text, alphabet, syntax).read();
}

}  // namespace sokoscope
