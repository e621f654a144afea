#include "core/format/array/arrays.h"
#include "core/format/array/cells.h"
#include "core/format/array/tables.h"
#include "core/format/array/tokens.h"
#include "core/format/lines.h"
#include "core/format/text/line_look.h"
#include "core/format/unread.h"

namespace sokoscope {
namespace {

enum class TableVerdict : std::uint8_t { Other, Doubtful, WallsAlone, Board };

/// Walls stand along the top and the bottom, and little else does.
bool is_walled(const Grid& grid) {
  for (const int row : {0, grid.height() - 1}) {
    const auto cells = grid.cells().subspan(grid.index_of({row, 0}), grid.width());
    const auto walls = std::ranges::count(cells, kWall);
    if (walls < 3 || grid.width() - std::ranges::count(cells, kFloor) > 2 * walls) return false;
  }
  return true;
}

/// Code holds other tables too: of colours, of directions, of words, of a font's pixels.
TableVerdict verdict_on(const Level& level, bool has_numbers) {
  const Grid& grid = level.grid;
  if (!level.source.over_limit.empty()) return TableVerdict::Board;
  if (grid.width() < 3) return TableVerdict::Other;
  const int unknown = grid.count(kUnknown);
  const bool has_pieces = grid.count(kPlayer) + grid.count(kBox) + grid.count(kGoal) > 0;
  const bool has_walls = grid.count(kWall) >= 3;
  if (grid.height() < 3)
    return has_walls && has_pieces ? TableVerdict::Doubtful : TableVerdict::Other;
  const bool is_mostly_known = unknown * (has_numbers ? 2 : 4) <= std::ssize(grid.cells());
  if (!is_mostly_known) {
    if (!has_numbers && has_pieces && grid.count(kWall) >= 6) return TableVerdict::Board;
    const bool has_one_player = grid.count(kPlayer) == 1 && grid.count(kWall) >= 6;
    return is_walled(grid) || has_one_player ? TableVerdict::Doubtful : TableVerdict::Other;
  }
  if (!has_walls && (unknown > 0 || grid.count(kPlayer) != 1)) return TableVerdict::Other;
  if (has_pieces || (unknown > 0 && !has_numbers)) return TableVerdict::Board;
  return TableVerdict::WallsAlone;
}

class ArrayReader {
 public:
  ArrayReader(std::string_view text, const Alphabet& alphabet)
      : text_(text), alphabet_(alphabet), places_(text) {}

  Pack read() && {
    SourceTables found = find_tables(text_, alphabet_);
    pack_.title = std::move(found.title);
    pack_.author = std::move(found.author);
    unread_ = std::move(found.unread);
    for (const SourceTable& table : found.tables) read_table(table);
    drop_banners();
    if (!pack_.levels.empty()) seek_bare_boards();
    report();
    return std::move(pack_);
  }

 private:
  std::size_t offset_of(std::string_view part) const { return part.data() - text_.data(); }
  Place place_of(std::string_view part) { return places_.at(offset_of(part)); }

  Level level_of(const SourceTable& table) {
    if (table.is_of_strings) {
      add_rows(builder_, table.rows, table.kinds, alphabet_,
               [&](int row) { return place_of(table.rows[row]); });
    } else {
      for (const std::string_view row : table.rows) add_list(row);
    }
    Level level = builder_.finish().level;
    level.title = table.title;
    level.author = table.author;
    return level;
  }

  void add_list(std::string_view row) {
    builder_.start_row(place_of(row));
    for (const SourceCell& cell : cells_of_row(row)) {
      const Flags flags = alphabet_.meaning_of(cell.value);
      builder_.add_at({cell.value, flags == kFloor ? kVisible : flags}, place_of(cell.value));
    }
  }

  void read_table(const SourceTable& table) {
    const Span span{offset_of(table.rows[0]),
                    offset_of(table.rows.back()) + table.rows.back().size()};
    if (!pack_.spans.empty() && span.begin < pack_.spans.back().board.end) return;
    Level level = level_of(table);
    const TableVerdict verdict = verdict_on(level, alphabet_.has_numbers());
    if (verdict == TableVerdict::Doubtful) unread_.push_back({table.rows[0], kTooFewCells});
    if (verdict != TableVerdict::Board && verdict != TableVerdict::WallsAlone) return;
    is_walls_alone_.push_back(verdict == TableVerdict::WallsAlone);
    pack_.levels.push_back(std::move(level));
    pack_.spans.push_back({span, span});
  }

  /// Walls alone beside a real board are a banner or a picture.
  void drop_banners() {
    if (std::ranges::count(is_walls_alone_, false) == 0) return;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < pack_.levels.size(); ++index) {
      const Grid& grid = pack_.levels[index].grid;
      if (!is_walls_alone_[index]) {
        std::swap(pack_.levels[kept], pack_.levels[index]);
        pack_.spans[kept++] = pack_.spans[index];
      } else if (grid.count(kUnknown) > 0 && is_walled(grid)) {
        unread_.push_back({pack_.spans[index].board.of(text_), kTooFewCells});
      }
    }
    pack_.levels.resize(kept);
    pack_.spans.resize(kept);
  }

  /// Rows that stand in no string that is known here, as in a heredoc, read as comments. Those of a
  /// board that was commented out all start with `# `.
  void seek_bare_boards() {
    std::string_view first;
    int rows = 0;
    bool has_player = false;
    bool has_top = false;
    SourceTokens tokens(text_);
    for (SourceToken token = tokens.next();; token = tokens.next()) {
      const bool is_row = token.kind == SourceToken::Kind::Comment && token.text.starts_with('#') &&
                          row_kind_of(token.text, alphabet_) == RowKind::Plain;
      if (!is_row || token.follows_blank_line) {
        if (rows >= 3 && has_player && has_top) unread_.push_back({first, kInNoString});
        rows = 0;
        has_player = has_top = false;
      }
      if (token.kind == SourceToken::Kind::End) return;
      if (!is_row) continue;
      if (rows++ == 0) first = token.text;
      has_player |= LineLook::of(token.text, '\0', alphabet_).has_player;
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
      const bool is_odd_cell = board != pack_.spans.end() && board->board.begin <= at;
      if (!is_odd_cell)
        report_unread(pack_.doubts, place_of(unread.start), std::string(unread.message));
    }
  }

  static constexpr std::string_view kTooFewCells =
      "this looks like a board, but too few of its values are cells, so it is passed over";
  static constexpr std::string_view kInNoString =
      "this looks like a board, but it stands in no array or string, so it is passed over";

  std::string_view text_;
  const Alphabet& alphabet_;
  PlaceFinder places_;
  BoardBuilder builder_;
  Pack pack_;
  std::vector<bool> is_walls_alone_;  ///< one a level
  std::vector<UnreadSource> unread_;
};

}  // namespace

Pack read_arrays(std::string_view text, const Alphabet& alphabet) {
  return ArrayReader(text, alphabet).read();
}

}  // namespace sokoscope
