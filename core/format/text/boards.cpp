#include "core/format/text/boards.h"

#include <utility>

#include "core/format/moves/run_lengths.h"
#include "core/format/reading/unread.h"
#include "core/format/text/game_lines.h"
#include "core/format/text/prose.h"
#include "core/format/text/rough_rows.h"
#include "core/format/text/rows.h"
#include "core/format/text/wrapping.h"

namespace sokoscope {
namespace {

/// With no walls around it, a board that is alone in a file whose lines are padded to one length
/// has all of them, and their spaces are floor.
bool fills_file(const Lines& lines, LineRange board, const Alphabet& alphabet) {
  if (!alphabet.has_wall_edge() || lines.size() > kMaxSide) return false;
  bool is_padded = false;
  for (int line = 0; line < lines.size(); ++line) {
    const bool is_of_board = line >= board.begin && line < board.end;
    if (lines[line].size() != lines[0].size() || !(is_of_board || trimmed(lines[line]).empty()))
      return false;
    is_padded |= lines[line].ends_with(' ');
  }
  return is_padded;
}

/// Quote marks are left out only where every row has the same; otherwise they are strays.
BoardBuilder::Built build_board(const Lines& lines, LineRange range, std::span<const RowKind> kinds,
                                const Alphabet& alphabet, bool may_be_wrapped,
                                BoardBuilder& builder) {
  for (int line = range.begin + 1; line < range.end && may_be_wrapped; ++line) {
    may_be_wrapped = quote_depth_of(lines[line]) == quote_depth_of(lines[range.begin]);
  }
  std::vector<std::string_view> rows;
  rows.reserve(range.size());
  for (int line = range.begin; line < range.end; ++line) {
    rows.push_back(may_be_wrapped ? unwrapped(lines[line]) : lines[line]);
  }
  add_rows(builder, rows, kinds.subspan(range.begin, range.size()), alphabet, [&](int index) {
    const std::string_view line = lines[range.begin + index];
    return Place{range.begin + index + 1,
                 1 + character_count(line.substr(0, rows[index].data() - line.data()))};
  });
  return builder.finish(alphabet, fills_file(lines, range, alphabet));
}

bool is_known_key_line(std::string_view text) {
  const std::optional<KeyValue> pair = key_value_of(text);
  return pair && (is_known_key(pair->key) || is_game_line(text));
}

/// Decides, for each block of lines that could all be rows, which of them are.
class BoardFinder {
 public:
  BoardFinder(const Lines& lines, const Alphabet& alphabet)
      : lines_(lines),
        alphabet_(alphabet),
        may_be_wrapped_(std::ranges::any_of(std::string_view(">]"),
                                            [&](char mark) { return holds(lines.text(), mark); }) &&
                        !alphabet.names(">")) {}

  TextBoards find() && {
    classify();
    settle_text_lines();
    found_.levels.reserve(count_plain_blocks());
    auto marked = marked_.begin();
    for (int begin = 0, end = 0; begin < lines_.size(); begin = end + 1) {
      if (marked != marked_.end() && marked->begin == begin) {
        read_marked(*marked);
        end = marked++->end - 1;
        continue;
      }
      for (end = begin; end < lines_.size() && kinds_[end] != RowKind::None;) ++end;
      if (end > begin) read_block({begin, end});
    }
    found_.kinds = std::move(kinds_);
    return std::move(found_);
  }

 private:
  std::string_view row(int line) const {
    return may_be_wrapped_ ? unwrapped(lines_[line]) : lines_[line];
  }

  RowEvidence evidence(int line) const { return RowEvidence::of(row(line), alphabet_); }

  int count(LineRange range, RowKind kind) const {
    return static_cast<int>(
        std::count(kinds_.begin() + range.begin, kinds_.begin() + range.end, kind));
  }

  /// In most packs, that is how many levels there are.
  int count_plain_blocks() const {
    int blocks = 0;
    int rows = 0;
    for (const RowKind kind : kinds_) {
      rows = kind == RowKind::Plain ? rows + 1 : 0;
      blocks += rows == kFewestRows;
    }
    return blocks;
  }

  /// Blank, or marked as text, or a line that says what it is.
  bool is_never_row(int line) const {
    const std::string_view text = trimmed(row(line));
    if (text.empty() || is_remark_line(text, alphabet_) || is_rule_line(text)) return true;
    return is_known_key_line(text);
  }

  /// `# 2024 #` or `##123##` beside plain rows, which as run lengths would be far wider than they.
  bool is_number_among_rows(int line) const {
    const RowEvidence own = evidence(line);
    constexpr int kFarWider = 4;
    if (own.bars > 0 || own.codes <= kMostTypos) return false;
    int widest = 0;
    for (const int next : {line - 1, line + 1}) {
      if (next < 0 || next == lines_.size()) continue;
      const RowKind kind = row_kind_of(row(next), alphabet_);
      if (kind == RowKind::Coded) return false;
      if (kind == RowKind::Plain) widest = std::max(widest, evidence(next).width);
    }
    return widest > 0 &&
           std::cmp_greater(RunLengths(trimmed_end(row(line))).size(), kFarWider * widest);
  }

  /// Keeps the rows below a mark out of all other reading. Returns their last line.
  int set_marked_aside(int mark) {
    const LineRange range{mark + 1, end_of_marked_board(lines_, mark + 1)};
    if (range.size() > 0) marked_.push_back(range);
    kinds_.resize(range.end, RowKind::None);
    std::fill(is_boundary_.begin() + mark, is_boundary_.begin() + range.end, true);
    return range.end - 1;
  }

  void read_marked(LineRange range) {
    collect_rows(range);
    const bool is_separated = std::ranges::all_of(rows_, [&](std::string_view text) {
      return row_kind_of(text, alphabet_) == RowKind::Separated;
    });
    std::ranges::fill(kinds_of(range), is_separated ? RowKind::Separated : RowKind::Plain);
    found_.ranges.push_back(range);
    found_.levels.push_back(build_board(lines_, range, kinds_, alphabet_, false, builder_).level);
  }

  void classify() {
    kinds_.reserve(lines_.size());
    is_boundary_.resize(lines_.size());
    int comment_start = -1;
    for (int line = 0; line < lines_.size(); ++line) {
      const std::string_view text = lines_[line];
      if (comment_start < 0 && text == kGameBoardMark) {
        line = set_marked_aside(line);
        continue;
      }
      kinds_.push_back(row_kind_of(row(line), alphabet_));
      if (kinds_.back() == RowKind::Coded && is_number_among_rows(line))
        kinds_.back() = RowKind::None;
      if (kinds_.back() == RowKind::Separated && is_game_line(text)) kinds_.back() = RowKind::None;
      const bool is_size = is_size_of_rows_below(lines_, line);
      if (is_size) kinds_.back() = RowKind::None;
      if (kinds_.back() != RowKind::None) continue;
      is_boundary_[line] = is_size || is_never_row(line);
      if (!is_boundary_[line]) text_lines_.push_back(line);
      if (opens_comment_block(text)) comment_start = line;
      if (comment_start >= 0 && closes_comment_block(text)) {
        std::fill(kinds_.begin() + comment_start, kinds_.end(), RowKind::None);
        std::fill(is_boundary_.begin() + comment_start, is_boundary_.begin() + line + 1, true);
        comment_start = -1;
      }
    }
  }

  void collect_rows(LineRange range) {
    rows_.clear();
    for (int line = range.begin; line < range.end; ++line) rows_.push_back(row(line));
  }

  std::span<RowKind> kinds_of(LineRange range) {
    return std::span(kinds_).subspan(range.begin, range.size());
  }

  /// Some of the lines that are text by themselves may be rows that went wrong.
  void settle_text_lines() {
    LineRange range;
    for (const int line : text_lines_) {
      if (line < range.end || is_boundary_[line]) continue;
      range = {line, line + 1};
      while (range.begin > 0 && !is_boundary_[range.begin - 1]) --range.begin;
      while (range.end < lines_.size() && !is_boundary_[range.end]) ++range.end;
      collect_rows(range);
      for (const UnreadRows& unread : settle_rough_rows(rows_, kinds_of(range), alphabet_)) {
        report_unread(found_.unread, {range.begin + unread.line + 1, 1},
                      std::string(unread.message));
      }
    }
  }

  /// `#@$.2 #` among plain rows is a typo, unless only its expansion is as wide as a neighbour.
  bool is_typo(int line, LineRange block) const {
    const std::string_view text = trimmed_end(row(line));
    const RowEvidence own = evidence(line);
    bool fits_as_written = false;
    bool fits_expanded = false;
    for (const int next : {line - 1, line + 1}) {
      if (next < block.begin || next >= block.end || kinds_[next] != RowKind::Plain) continue;
      const int width = evidence(next).width;
      fits_as_written |= width == own.width;
      fits_expanded |= own.bars == 0 && std::cmp_equal(width, RunLengths(text).size());
    }
    return fits_as_written || (!fits_expanded && own.bars == 0 && !(own.seen & kVisible));
  }

  void tell_typos_from_run_lengths(LineRange block) {
    if (count(block, RowKind::Plain) == 0) return;
    for (int line = block.begin; line < block.end; ++line) {
      if (kinds_[line] != RowKind::Coded) continue;
      const RowEvidence own = evidence(line);
      if (own.walls > 0 && own.ends_with_wall && own.typo_kind() == RowKind::None) return;
    }
    for (int line = block.begin; line < block.end; ++line) {
      if (kinds_[line] != RowKind::Coded) continue;
      const RowKind kind = evidence(line).typo_kind();
      if (kind != RowKind::None && is_typo(line, block)) kinds_[line] = kind;
    }
  }

  /// Whether `line`, the first or last of `block`, is a title or other text after all.
  bool is_text_at_edge(int line, LineRange block) const {
    const std::string_view text = trimmed(row(line));
    switch (kinds_[line]) {
      case RowKind::FramedTypo:
      case RowKind::CodedTypo: return true;
      case RowKind::Coded: {
        const RowEvidence own = evidence(line);
        const bool stands_alone = count_near(line, block, RowKind::Coded) == 1;
        return own.bars == 0 && (own.walls == 0 || (stands_alone && !own.ends_with_wall));
      }
      case RowKind::Plain:
      case RowKind::Floor: break;
      default: return alphabet_.has_numbers() && is_letter(text[0]) && is_number_title(line, block);
    }
    if (!alphabet_.is_usual()) {
      if (count_near(line, block, RowKind::Separated) > 0) return !row(line).starts_with('\t');
      if (alphabet_.has_numbers() && is_digit(text[0])) return is_number_title(line, block);
      if (is_word_beyond_wall(line, block)) return true;
    }
    if (!holds("+pPbB", text[0]) || text.find_first_not_of("+pPbB ") != std::string_view::npos) {
      return false;
    }
    return evidence(line).walls == 0 && !holds_only_player(line, block);
  }

  /// A title or a solution whose letters happen to be symbols, as `rrR` is beside red boxes.
  bool is_word_beyond_wall(int line, LineRange block) const {
    const auto is_word = [&](int at) {
      const RowEvidence own = evidence(at);
      return (own.seen & kBeyondClassic) && own.walls == 0 &&
             std::ranges::all_of(trimmed(row(at)), is_letter);
    };
    const int step = line == block.begin ? 1 : -1;
    constexpr int kMostLinesOfWords = 50;
    int next = line;
    while (next >= block.begin && next < block.end && std::abs(next - line) < kMostLinesOfWords &&
           is_word(next)) {
      next += step;
    }
    if (next == line || next < block.begin || next >= block.end) return false;
    const RowEvidence wall = evidence(next);
    return wall.walls >= kTopWalls && wall.seen == kWall && !wall.has_gap;
  }

  /// Among `line` and its neighbours.
  int count_near(int line, LineRange block, RowKind kind) const {
    return count({std::max(block.begin, line - 1), std::min(block.end, line + 2)}, kind);
  }

  /// `12`, `7 3` or `m30` above a grid of digits.
  bool is_number_title(int line, LineRange block) const {
    const int next = line == block.begin ? line + 1 : line - 1;
    const std::string_view text = trimmed(row(line));
    if (text.size() < kFewestColumns || (holds(text, ' ') && alphabet_.spaces_separate()))
      return true;
    const RowEvidence own = evidence(line);
    if (block.size() == 1 || !alphabet_.spaces_separate() || std::cmp_equal(own.walls, text.size()))
      return false;
    return own.width * 2 <= evidence(next).width;
  }

  bool holds_only_player(int line, LineRange block) const {
    if (block.size() > kMaxSide) return false;
    int players = 0;
    for (int each = block.begin; each < block.end && players < 2; ++each) {
      players += evidence(each).players;
    }
    return players == 1 && evidence(line).players == 1;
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

  bool has_piece(LineRange block) const {
    for (int line = block.begin; line < block.end; ++line) {
      const RowEvidence own = evidence(line);
      if (own.players + own.boxes > 0 && own.walls >= kSideWalls) return true;
    }
    return false;
  }

  bool is_whole_board(int line) const {
    return kinds_[line] == RowKind::Coded && evidence(line).has_barred_rows() &&
           evidence(line).players == 1;
  }

  void read_block(LineRange block) {
    if (count(block, RowKind::Coded) > 0) tell_typos_from_run_lengths(block);
    collect_rows(block);
    settle_spaced_rows(rows_, kinds_of(block), alphabet_);
    const LineRange core = narrowed(block, true);
    const int coded = count(core, RowKind::Coded);
    const int clean = count(core, RowKind::Plain) + count(core, RowKind::Separated) + coded;
    if (clean == 0 && !has_piece(core)) return;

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

  /// A margin of `-` or `_` is a rule, and so text. One of a game's own floor is the board's.
  bool is_margin_of_board(int line, LineRange block) const {
    const std::string_view text = trimmed(row(line));
    return text.size() >= kFewestColumns && alphabet_.names(first_character(text)) &&
           !is_text_at_edge(line, block);
  }

  void build(LineRange core, LineRange range) {
    const bool is_whole_file = fills_file(lines_, core, alphabet_);
    if (is_whole_file) range = {0, lines_.size()};
    BoardBuilder::Built built =
        build_board(lines_, range, kinds_, alphabet_, may_be_wrapped_, builder_);
    if (!is_board(built.level, core)) return report_fragment(built.level, core);
    const int first = std::min(core.begin, range.begin + built.first_row);
    const int height = built.level.source.has_run_lengths ? 0 : built.level.grid.height();
    LineRange own{first, std::clamp(first + height, core.end, range.end)};
    while (own.begin > range.begin && is_margin_of_board(own.begin - 1, range)) --own.begin;
    while (own.end < range.end && is_margin_of_board(own.end, range)) ++own.end;
    found_.ranges.push_back(is_whole_file ? range : own);
    found_.levels.push_back(std::move(built.level));
  }

  /// Such as the title `Bp`, or the `+.` that ends a sentence.
  bool is_lone_word(LineRange core) const {
    if (core.size() > 1) return false;
    const RowEvidence own = evidence(core.begin);
    return own.width < kFewestColumns || !own.has_player;
  }

  bool is_board(const Level& level, LineRange core) const {
    const Grid& grid = level.grid;
    if (!level.source.over_limit.empty()) {
      int rows = core.size();
      for (int line = core.begin; line < core.end && rows < kFewestRows; ++line) {
        const int bars = evidence(line).bars;
        rows += bars > 0 && holds(lines_[line], '(') ? kFewestRows : bars;
      }
      return rows >= kFewestRows;
    }
    if (alphabet_.has_wall_edge() && grid.count(kPlayer) > 0 &&
        (grid.kinds() & (kBox | kGoal | kExit)) && !is_lone_word(core))
      return true;
    if (grid.height() < kFewestRows) return false;
    if (core.size() >= kFewestRows && (alphabet_.is_usual() || grid.count(kWall) > 0)) return true;
    if (alphabet_.is_usual() && level.source.has_run_lengths && grid.count(kWall) > 0) return true;
    return grid.count(kPlayer) > 0 && grid.count(kBox) + grid.count(kWall) + grid.count(kExit) > 0;
  }

  /// Reports what is left of a level that a bad line has cut apart, which would otherwise vanish.
  void report_fragment(const Level& piece, LineRange core) {
    const bool has_pieces = piece.grid.count(kPlayer) + piece.grid.count(kBox) > 0;
    const bool lacks_only_player = piece.grid.count(kBox) > piece.grid.count(kBox | kGoal) &&
                                   piece.grid.count(kGoal) > 0 &&
                                   !std::ranges::all_of(trimmed(row(core.begin)), is_letter);
    if (alphabet_.has_wall_edge() && lacks_only_player) {
      return report_unread(found_.unread, {core.begin + 1, 1},
                           "this looks like a board, but it has no player, so it was not read");
    }
    if (piece.grid.count(kWall) < (piece.grid.count(kPlayer) > 0 ? kSideWalls : kTopWalls)) return;
    const bool could_be_rule = piece.grid.height() < 2 && kinds_[core.begin] != RowKind::Separated;
    if (could_be_rule && !has_pieces) return;
    report_unread(found_.unread, {core.begin + 1, 1}, std::string(kPieceOfBoard));
  }

  const Lines& lines_;
  const Alphabet& alphabet_;
  bool may_be_wrapped_;
  std::vector<RowKind> kinds_;
  std::vector<bool> is_boundary_;       ///< by line: no board goes on past it
  std::vector<LineRange> marked_;       ///< the boards below kGameBoardMark
  std::vector<int> text_lines_;         ///< those that are neither rows nor boundaries
  std::vector<std::string_view> rows_;  ///< of the lines at hand
  BoardBuilder builder_;
  TextBoards found_;
};

}  // namespace

int end_of_marked_board(const Lines& lines, int first_row) {
  int end = first_row;
  while (end < lines.size() && !trimmed(lines[end]).empty() &&
         !is_known_key_line(trimmed(lines[end])))
    ++end;
  return end;
}

TextBoards find_boards(const Lines& lines, const Alphabet& alphabet) {
  return BoardFinder(lines, alphabet).find();
}

Level read_board_again(const Lines& lines, const TextBoards& found, int index,
                       const Alphabet& alphabet, BoardBuilder& builder) {
  LineRange range = found.ranges[index];
  const auto may_be_floor = [&](int line) {
    return alphabet.has_wall_edge() && line >= 0 && line < lines.size() &&
           lines[line].size() >= kFewestColumns && trimmed(lines[line]).empty();
  };
  range.begin -= may_be_floor(range.begin - 1);
  range.end += may_be_floor(range.end);
  return build_board(lines, range, found.kinds, alphabet, !alphabet.names(">"), builder).level;
}

}  // namespace sokoscope
