#include "core/format/text/boards.h"

#include <utility>

#include "core/format/run_lengths.h"
#include "core/format/text/prose.h"
#include "core/format/text/rows.h"
#include "core/format/unread.h"

namespace sokoscope {
namespace {

constexpr int kFewestRows = 3;

/// Decides, for each block of lines that could all be rows, which of them are.
class BoardFinder {
 public:
  BoardFinder(const Lines& lines, const Alphabet& alphabet) : lines_(lines), alphabet_(alphabet) {}

  TextBoards find() && {
    classify();
    for (int begin = 0, end = 0; begin < lines_.size(); begin = end + 1) {
      for (end = begin; end < lines_.size() && kinds_[end] != RowKind::None;) ++end;
      if (end > begin) read_block({begin, end});
      if (end > begin && end + 1 < lines_.size()) doubt_cut(end);
    }
    return std::move(found_);
  }

 private:
  RowTally tally(int line) const { return tally_row(lines_[line], alphabet_); }

  int count(LineRange range, RowKind kind) const {
    return static_cast<int>(
        std::count(kinds_.begin() + range.begin, kinds_.begin() + range.end, kind));
  }

  void classify() {
    kinds_.reserve(lines_.size());
    int comment_start = -1;
    for (int line = 0; line < lines_.size(); ++line) {
      kinds_.push_back(row_kind_of(lines_[line], alphabet_));
      if (kinds_.back() != RowKind::None) continue;
      if (opens_comment_block(lines_[line])) comment_start = line;
      if (comment_start >= 0 && closes_comment_block(lines_[line])) {
        std::fill(kinds_.begin() + comment_start, kinds_.end(), RowKind::None);
        comment_start = -1;
      }
    }
  }

  /// `#@$.2 #` among plain rows is a slip, unless only its expansion is as wide as a neighbour.
  bool is_slip(int line, LineRange block) const {
    const std::string_view text = trimmed_end(lines_[line]);
    const RowTally own = tally(line);
    bool fits_as_written = false;
    bool fits_expanded = false;
    for (const int next : {line - 1, line + 1}) {
      if (next < block.begin || next >= block.end || kinds_[next] != RowKind::Plain) continue;
      const int width = tally(next).width;
      fits_as_written |= width == own.width;
      fits_expanded |= own.bars == 0 && std::cmp_equal(width, RunLengths(text).size());
    }
    return fits_as_written || (!fits_expanded && own.bars == 0 && !(own.seen & kVisible));
  }

  void tell_slips_from_run_lengths(LineRange block) {
    if (count(block, RowKind::Plain) == 0) return;
    for (int line = block.begin; line < block.end; ++line) {
      if (kinds_[line] != RowKind::Coded) continue;
      const RowTally own = tally(line);
      if (own.walls > 0 && own.ends_with_wall && own.typo_kind() == RowKind::None) return;
    }
    for (int line = block.begin; line < block.end; ++line) {
      if (kinds_[line] != RowKind::Coded) continue;
      const RowKind kind = tally(line).typo_kind();
      if (kind != RowKind::None && is_slip(line, block)) kinds_[line] = kind;
    }
  }

  /// Whether `line`, the first or last of `block`, is a title or other text after all.
  bool is_text_at_edge(int line, LineRange block) const {
    const std::string_view text = trimmed(lines_[line]);
    switch (kinds_[line]) {
      case RowKind::FramedTypo:
      case RowKind::CodedTypo: return true;
      case RowKind::Coded: {
        const RowTally own = tally(line);
        const bool stands_alone = count_near(line, block, RowKind::Coded) == 1;
        return own.bars == 0 && (own.walls == 0 || (stands_alone && !own.ends_with_wall));
      }
      case RowKind::Plain:
      case RowKind::Floor: break;
      default: return false;
    }
    if (!alphabet_.is_usual()) {
      if (count_near(line, block, RowKind::Separated) > 0) return true;
      if (alphabet_.has_numbers() && is_digit(text[0])) return is_number_title(line, block);
    }
    if (!holds("+pPbB", text[0]) || text.find_first_not_of("+pPbB ") != std::string_view::npos) {
      return false;
    }
    return tally(line).walls == 0 && !holds_only_player(line, block);
  }

  /// Among `line` and its neighbours.
  int count_near(int line, LineRange block, RowKind kind) const {
    return count({std::max(block.begin, line - 1), std::min(block.end, line + 2)}, kind);
  }

  /// `12` or `7 3` above a grid of digits.
  bool is_number_title(int line, LineRange block) const {
    const int next = line == block.begin ? line + 1 : line - 1;
    const std::string_view text = trimmed(lines_[line]);
    if (text.size() < 3 || (holds(text, ' ') && alphabet_.spaces_separate())) return true;
    if (block.size() == 1 || !alphabet_.spaces_separate()) return false;
    return tally(line).width * 2 <= tally(next).width;
  }

  bool holds_only_player(int line, LineRange block) const {
    if (block.size() > kMaxSide) return false;
    int players = 0;
    for (int each = block.begin; each < block.end && players < 2; ++each) {
      players += tally(each).players;
    }
    return players == 1 && tally(line).players == 1;
  }

  /// Without the lines at either end that are text; `floor_too` drops rows of floor as well.
  LineRange narrowed(LineRange block, bool floor_too) const {
    const auto goes = [&](int line) {
      return (floor_too && kinds_[line] == RowKind::Floor) || is_text_at_edge(line, block);
    };
    while (block.size() > 0 && goes(block.begin)) ++block.begin;
    while (block.size() > 0 && goes(block.end - 1)) --block.end;
    return block;
  }

  bool is_whole_board(int line) const {
    return kinds_[line] == RowKind::Coded && tally(line).bars >= 2 && tally(line).players == 1;
  }

  void read_block(LineRange block) {
    if (count(block, RowKind::Coded) > 0) tell_slips_from_run_lengths(block);
    const LineRange core = narrowed(block, true);
    const int coded = count(core, RowKind::Coded);
    if (count(core, RowKind::Plain) + count(core, RowKind::Separated) + coded == 0) return;

    int whole_boards = 0;
    while (whole_boards < coded && is_whole_board(core.begin + whole_boards)) ++whole_boards;
    if (whole_boards == core.size()) {
      for (int line = core.begin; line < core.end; ++line)
        build({line, line + 1}, {line, line + 1});
      return;
    }
    LineRange with_floor = core;
    while (with_floor.begin > block.begin && kinds_[with_floor.begin - 1] == RowKind::Floor) {
      --with_floor.begin;
    }
    while (with_floor.end < block.end && kinds_[with_floor.end] == RowKind::Floor) ++with_floor.end;
    build(core, with_floor);
  }

  /// The bytes of white space that all rows start with, where a tab is among them.
  std::size_t tabbed_indentation(LineRange range) const {
    std::string_view common = lines_[range.begin];
    common = common.substr(0, common.find_first_not_of(" \t"));
    if (!holds(common, '\t')) return 0;
    for (int line = range.begin + 1; line < range.end; ++line) {
      while (!lines_[line].starts_with(common)) common.remove_suffix(1);
    }
    return common.size();
  }

  void build(LineRange core, LineRange range) {
    const std::size_t indentation = tabbed_indentation(range);
    for (int line = range.begin; line < range.end; ++line) {
      const std::string_view row = lines_[line].substr(indentation);
      const Place place{line + 1, static_cast<int>(indentation) + 1};
      if (kinds_[line] == RowKind::Separated) {
        add_separated_row(builder_, lines_[line], line + 1, alphabet_);
      } else if (kinds_[line] == RowKind::Coded || kinds_[line] == RowKind::CodedTypo) {
        add_coded_rows(builder_, row, place, alphabet_);
      } else {
        builder_.add_row(row, place, alphabet_);
      }
    }
    BoardBuilder::Built built = builder_.finish();
    if (!is_board(built.level, core)) return doubt(built.level, core);
    // Rows of floor that were trimmed as a margin are rules, and so text.
    const int first = std::min(core.begin, range.begin + built.first_row);
    const int height = built.level.source.has_run_lengths ? 0 : built.level.grid.height();
    found_.ranges.push_back({first, std::clamp(first + height, core.end, range.end)});
    found_.levels.push_back(std::move(built.level));
  }

  bool is_board(const Level& level, LineRange core) const {
    const Grid& grid = level.grid;
    if (!level.source.over_limit.empty()) {
      int rows = core.size();
      for (int line = core.begin; line < core.end && rows < kFewestRows; ++line) {
        const int bars = tally(line).bars;
        rows += bars > 0 && holds(lines_[line], '(') ? kFewestRows : bars;
      }
      return rows >= kFewestRows;
    }
    if (grid.height() < kFewestRows) return false;
    if (core.size() >= kFewestRows && (alphabet_.is_usual() || grid.count(kWall) > 0)) return true;
    if (alphabet_.is_usual() && level.source.has_run_lengths && grid.count(kWall) > 0) return true;
    return grid.count(kPlayer) > 0 && grid.count(kBox) + grid.count(kWall) > 0;
  }

  /// A level that a bad line has cut to pieces would otherwise vanish without a word.
  void doubt(const Level& piece, LineRange core) {
    if (piece.grid.count(kWall) < 3) return;
    const bool could_be_rule = piece.grid.height() < 2 && kinds_[core.begin] != RowKind::Separated;
    if (could_be_rule && piece.grid.count(kPlayer) + piece.grid.count(kBox) == 0) return;
    report_piece_of_board(found_.doubts, {core.begin + 1, 1});
  }

  /// `#@$.x` between two rows has too few walls to count as a mistyped row, but may well be one.
  void doubt_cut(int line) {
    if (kinds_[line - 1] != RowKind::Plain || kinds_[line + 1] != RowKind::Plain) return;
    const RowTally own = tally(line);
    const bool is_row_like = own.walls > 0 && own.strays + own.codes == 1 && own.width > 3;
    if (!is_row_like || starts_with_semicolon(lines_[line])) return;
    report_unread(
        found_.doubts, {line + 1, 1},
        "this looks like a row with a stray symbol, but it is read as text, and ends the board");
  }

  const Lines& lines_;
  const Alphabet& alphabet_;
  std::vector<RowKind> kinds_;
  BoardBuilder builder_;
  TextBoards found_;
};

}  // namespace

TextBoards find_boards(const Lines& lines, const Alphabet& alphabet) {
  return BoardFinder(lines, alphabet).find();
}

}  // namespace sokoscope
