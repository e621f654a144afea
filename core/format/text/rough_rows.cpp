#include "core/format/text/rough_rows.h"

#include "core/format/text/boards.h"
#include "core/model/region.h"

namespace sokoscope {
namespace {

constexpr std::string_view kTouchesBoard =
    "this line looks like a row with unknown symbols, but the board next to it is complete without "
    "it, so it was read as text";
constexpr std::string_view kCutsBoard =
    "this line of text stands between the rows of a board, so that board was not read";
constexpr std::string_view kTooManyStrays =
    "this looks like a board, but it has too many unknown symbols, so it was not read";
constexpr std::string_view kTooFewRows =
    "this looks like part of a board, but it has unknown symbols and fewer than three rows, so it "
    "was not read";
constexpr std::string_view kNoWalls =
    "this looks like a board, but it has unknown symbols and no walls around it, so it was not "
    "read; a legend can say what they mean";
constexpr std::string_view kOnOneLine =
    "this line looks like a whole board whose line breaks were lost";
constexpr std::string_view kOtherSymbols =
    "this looks like a board in other symbols, so it was not read; a legend can say what they mean";

class RoughRows {
 public:
  RoughRows(std::span<const std::string_view> lines, std::span<RowKind> kinds,
            const Alphabet& alphabet)
      : lines_(lines),
        kinds_(kinds),
        alphabet_(alphabet),
        size_(static_cast<int>(lines.size())),
        separator_(common_separator(lines, kinds, alphabet)) {}

  std::vector<UnreadRows> settle() && {
    std::vector<int> joining;
    for (int line = 0; line < size_; ++line) {
      if (!is_row(line) && could_be_row(line) && joins_neighbours(line)) joining.push_back(line);
    }
    for (const int line : joining) kinds_[line] = RowKind::Rough;
    int judged_until = 0;
    for (const int line : joining) {
      if (line < judged_until) continue;
      const LineRange block{rows_above(line).begin, rows_below(line).end};
      judge_block(block);
      judged_until = block.end;
    }
    if (unread_.empty()) settle_boards_without_walls();
    if (unread_.empty()) seek_boards_in_text();
    return std::move(unread_);
  }

 private:
  RowEvidence evidence(int line) const {
    if (!is_split_by(lines_[line], separator_)) return RowEvidence::of(lines_[line], alphabet_);
    RowEvidence row;
    for (const std::string_view value : split_values(lines_[line], separator_)) {
      row.add({value, alphabet_.meaning_of(value)});
    }
    return row;
  }

  bool is_row(int line) const { return line >= 0 && line < size_ && kinds_[line] != RowKind::None; }

  LineRange rows_above(int line) const {
    LineRange range{line, line};
    while (is_row(range.begin - 1)) --range.begin;
    return range;
  }

  LineRange rows_below(int line) const {
    LineRange range{line + 1, line + 1};
    while (is_row(range.end)) ++range.end;
    return range;
  }

  bool is_as_wide_as_row(int line, const RowEvidence& own) const {
    const auto fits = [&](int next) { return is_row(next) && evidence(next).width == own.width; };
    return fits(line - 1) || fits(line + 1);
  }

  /// `### Level 1` and `# Notes` are headings; `##abc##` as wide as a row is none.
  bool reads_as_title(int line, const RowEvidence& own) const {
    if (own.walls >= kTopWalls && is_split_by(lines_[line], separator_)) return false;
    return own.is_wordy() &&
           (own.has_gap || own.walls < kSideWalls || !is_as_wide_as_row(line, own));
  }

  bool could_be_row(int line) const {
    const RowEvidence own = evidence(line);
    if (own.is_framed() && own.width >= kFewestColumns) return true;
    const bool is_between = is_row(line - 1) && is_row(line + 1);
    if (is_between && ((own.walls > 0 && !own.has_gap) || is_as_wide_as_row(line, own)))
      return true;
    if (reads_as_title(line, own)) return false;
    const bool is_mostly_symbols = own.walls + own.pieces >= std::max(own.text_cells, 1);
    return own.walls >= kSideWalls || (is_mostly_symbols && (own.walls > 0 || is_between));
  }

  Grid grid_of(LineRange rows) const {
    BoardBuilder builder;
    add_rows(builder, lines_.subspan(rows.begin, rows.size()),
             kinds_.subspan(rows.begin, rows.size()), alphabet_, [](int) { return Place{}; });
    return builder.finish().level.grid;
  }

  /// It has a player, who cannot reach the edge.
  static bool is_enclosed(const Grid& grid) {
    const std::vector<bool> walkable = walkable_cells(grid);
    for (int index = 0; index < std::ssize(walkable); ++index) {
      const Cell cell = grid.cell_at(index);
      const bool is_edge = cell.row == 0 || cell.column == 0 || cell.row == grid.height() - 1 ||
                           cell.column == grid.width() - 1;
      if (is_edge && walkable[index]) return false;
    }
    return grid.count(kPlayer) > 0;
  }

  /// A board that is whole without the line is left as it is: the line may be its title.
  bool joins_neighbours(int line) {
    const Grid above = grid_of(rows_above(line));
    const Grid below = grid_of(rows_below(line));
    const auto is_level = [](const Grid& grid) {
      return grid.height() >= kFewestRows && grid.count(kPlayer) > 0;
    };
    if (!is_enclosed(above) && !is_enclosed(below) && !(is_level(above) && is_level(below))) {
      return true;
    }
    const RowEvidence own = evidence(line);
    const bool is_like_row =
        own.walls > 0 && own.walls + own.pieces > 1 && own.width > kFewestColumns;
    if (is_like_row && !reads_as_title(line, own)) unread_.push_back({line, kTouchesBoard});
    return false;
  }

  /// Without the lines at either end that are titles.
  LineRange without_titles(LineRange block) {
    const auto goes = [&](int line) {
      if (kinds_[line] != RowKind::Rough || !reads_as_title(line, evidence(line))) return false;
      kinds_[line] = RowKind::None;
      return true;
    };
    while (block.size() > 0 && goes(block.begin)) ++block.begin;
    while (block.size() > 0 && goes(block.end - 1)) --block.end;
    return block;
  }

  /// What the lines of a block hold together.
  struct BlockEvidence {
    int walls = 0;
    int rough = 0;
    int unframed = 0;  ///< of the rough lines
    int titles = 0;    ///< likewise
    int first_title = 0;
    bool has_pieces = false;         ///< a player or a box, outside the titles
    bool title_is_like_row = false;  ///< it has pieces, or no space sets it off
    bool is_rectangle = true;        ///< with all its walls at the edge, as a banner's are
  };

  BlockEvidence evidence_in(LineRange block) const {
    constexpr int kSideWallsOfBanner = 6;  // as in `### ... ###`
    BlockEvidence all;
    const RowEvidence top = evidence(block.begin);
    for (int line = block.begin; line < block.end; ++line) {
      const RowEvidence own = evidence(line);
      const bool is_rough = kinds_[line] == RowKind::Rough;
      all.walls += own.walls;
      all.rough += is_rough;
      all.unframed += is_rough && !own.is_framed();
      if (is_rough && own.is_wordy()) {
        if (all.titles++ == 0) all.first_title = line;
        all.title_is_like_row |= (own.has_player && own.has_box) || (own.walls > 0 && !own.has_gap);
      } else {
        all.has_pieces |= own.has_player_or_box();
        all.is_rectangle &=
            own.width == top.width && (own.walls <= kSideWallsOfBanner || own.walls == top.walls);
      }
    }
    return all;
  }

  /// Such as the `//` of a comment, or a quotation mark.
  bool has_common_prefix(LineRange block) const {
    const auto first = [&](int line) { return trimmed(lines_[line]).substr(0, 1); };
    for (int line = block.begin; line < block.end; ++line) {
      if (first(line).empty() || first(line) != first(block.begin)) return false;
    }
    return alphabet_.first_of(trimmed(lines_[block.begin])).flags == kUnknown;
  }

  void judge_block(LineRange block) {
    block = without_titles(block);
    if (block.size() == 0) return;
    const BlockEvidence all = evidence_in(block);
    if (all.rough == 0) return;
    const auto drop = [&](std::string_view message, int line) {
      std::fill(kinds_.begin() + block.begin, kinds_.begin() + block.end, RowKind::None);
      if (!message.empty()) unread_.push_back({line, message});
    };
    if (all.walls < (all.has_pieces ? kSideWalls : kTopWalls)) {
      std::ranges::replace(kinds_.subspan(block.begin, block.size()), RowKind::Rough,
                           RowKind::None);
    } else if (block.size() < kFewestRows) {
      const std::string_view message =
          evidence(block.begin).holds_whole_board() ? kOnOneLine : kTooFewRows;
      drop(all.has_pieces ? message : "", block.begin);
    } else if (all.titles > 0 && !all.has_pieces) {
      const bool is_banner = all.is_rectangle && !all.title_is_like_row;
      drop(is_banner ? "" : kCutsBoard, all.first_title);
    } else if (all.unframed * 2 > block.size() || has_common_prefix(block)) {
      drop(all.has_pieces ? kTooManyStrays : "", block.begin);
    }
  }

  bool could_be_row_without_walls(int line, int cells) const {
    if (line < 0 || line == size_) return false;
    const RowEvidence own = evidence(line);
    return own.cells == cells && cells >= kFewestColumns && !own.is_wordy() &&
           (own.text_cells * 2 <= cells || own.has_player_or_box());
  }

  /// With no walls to go by, a row with an unknown symbol is known by lines that are as long as it.
  void settle_boards_without_walls() {
    for (int line = 0; line < size_; ++line) {
      if (is_row(line)) continue;
      const int cells = evidence(line).cells;
      if (!could_be_row_without_walls(line, cells)) continue;
      LineRange block{line, line + 1};
      while (could_be_row_without_walls(block.begin - 1, cells)) --block.begin;
      while (could_be_row_without_walls(block.end, cells)) ++block.end;
      settle_board_without_walls(block);
      line = block.end - 1;
    }
  }

  void settle_board_without_walls(LineRange block) {
    RowEvidence all;
    for (int line = block.begin; line < block.end; ++line) {
      const RowEvidence own = evidence(line);
      all.walls += own.walls;
      all.has_player |= own.has_player;
      all.has_box |= own.has_box;
    }
    if (block.size() < 2 || !all.has_player || !all.has_box) return;
    const bool may_lack_walls = alphabet_.has_wall_edge();
    if (may_lack_walls ? all.walls >= kRingWalls && is_enclosed(grid_of(block))
                       : all.walls >= kTopWalls) {
      return;
    }
    const std::span<RowKind> kinds = kinds_.subspan(block.begin, block.size());
    if (may_lack_walls && std::ranges::count(kinds, RowKind::Plain) > 0) {
      std::ranges::replace(kinds, RowKind::None, RowKind::Rough);
    } else {
      std::ranges::fill(kinds, RowKind::None);
      unread_.push_back({block.begin, kNoWalls});
    }
  }

  /// The one character that a line repeats, with separators at most between; else nothing.
  static std::string_view repeated_in(std::string_view line) {
    line = trimmed(line);
    if (line.empty()) return {};
    const std::string_view first = first_character(line);
    int count = 0;
    for (; !line.empty(); line.remove_prefix(first_character(line).size())) {
      if (!line.starts_with(first) && !holds(" \t,;", line[0])) return {};
      count += line.starts_with(first);
    }
    return count > kTopWalls ? first : std::string_view();
  }

  /// The line after a frame of one letter or digit that starts at `top`; `top` where there is none.
  int end_of_foreign_frame(int top) const {
    const std::string_view wall = repeated_in(lines_[top]);
    if (wall.empty() || (!is_letter(wall[0]) && !is_digit(wall[0]))) return top;
    for (int line = top + 1; line < size_ && !is_row(line); ++line) {
      if (!trimmed(lines_[line]).starts_with(wall)) break;
      if (repeated_in(lines_[line]) == wall) return line > top + 1 ? line + 1 : top;
    }
    return top;
  }

  void seek_boards_in_text() {
    for (int line = 0; line < size_; ++line) {
      if (is_row(line)) continue;
      if (evidence(line).holds_whole_board()) unread_.push_back({line, kOnOneLine});
      if (const int end = end_of_foreign_frame(line); end > line) {
        unread_.push_back({line, kOtherSymbols});
        line = end - 1;
      }
    }
  }

  std::span<const std::string_view> lines_;
  std::span<RowKind> kinds_;
  const Alphabet& alphabet_;
  int size_;
  char separator_;
  std::vector<UnreadRows> unread_;
};

}  // namespace

std::vector<UnreadRows> settle_rough_rows(std::span<const std::string_view> lines,
                                          std::span<RowKind> kinds, const Alphabet& alphabet) {
  return RoughRows(lines, kinds, alphabet).settle();
}

}  // namespace sokoscope
