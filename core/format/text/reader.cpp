#include "core/format/text/reader.h"

#include "core/format/literal/literal.h"
#include "core/format/moves/moves.h"
#include "core/format/reading/stated_rules.h"
#include "core/format/text/game_lines.h"
#include "core/format/text/passages.h"
#include "core/format/text/prose.h"
#include "core/format/text/rows.h"
#include "core/format/text/unread_moves.h"
#include "core/model/rules.h"

namespace sokoscope {
namespace {

using Passages = std::vector<Passage>;

// In bytes.
constexpr std::size_t kLongestTitleLikeMoves = 8;
constexpr std::size_t kLongestNumberedTitle = 20;
constexpr std::size_t kLongestPackTitle = 80;

bool is_key(const Passage& passage, std::string_view key) {
  return passage.kind == Passage::Kind::KeyValue && equals_any_case(passage.key, key);
}

bool is_title_key(const Passage& passage) { return is_key(passage, "title"); }
bool is_plain_text(const Passage& passage) { return passage.kind == Passage::Kind::Text; }
bool is_list(const Passage& passage) { return passage.kind == Passage::Kind::List; }

/// Such as `Intro: first steps`, which may be a title.
bool has_foreign_key(const Passage& passage) {
  return passage.kind == Passage::Kind::KeyValue && !passage.is_of_game &&
         !is_known_key(passage.key);
}

/// Takes the first passage with `key` out of `passages`, and gives its value.
std::optional<std::string_view> take_value(Passages& passages, std::string_view key) {
  const auto found =
      std::ranges::find_if(passages, [&](const Passage& each) { return is_key(each, key); });
  if (found == passages.end()) return std::nullopt;
  const std::string_view value = found->value;
  passages.erase(found);
  return value;
}

std::string_view take_text(Passages& passages, Passages::iterator at) {
  const std::string_view text = at->text;
  passages.erase(at);
  return text;
}

bool is_lone(const Passages& passages, std::size_t index) {
  const int paragraph = passages[index].paragraph;
  const auto shares = [&](std::size_t other) {
    return other < passages.size() && passages[other].paragraph == paragraph &&
           passages[other].kind != Passage::Kind::Aside;
  };
  return !shares(index - 1) && !shares(index + 1);
}

/// Gives each passage to a level or to the pack. It goes from the last board to the first, since
/// what a lone line above a board is depends on whether a `Title:` stands below it.
class TextAssigner {
 public:
  TextAssigner(const Lines& lines, const std::vector<LineRange>& boards, Pack& pack)
      : lines_(lines), boards_(boards), pack_(pack) {}

  void assign() {
    const int count = static_cast<int>(boards_.size());
    pack_.spans.resize(count);
    read_gap(lines_, {0, boards_[0].begin}, false, true, gap_);
    const bool starts_with_title = std::ranges::any_of(gap_.passages, [&](const Passage& each) {
      return each.paragraph == gap_.last_paragraph && is_title_key(each);
    });
    read_gap(lines_, {boards_.back().end, lines_.size()}, true, false, gap_);
    report_unread_moves(lines_, gap_, false, pack_.unread);
    below_ = gap_.passages;
    keys_stand_below_ = std::ranges::any_of(below_, has_foreign_key);
    titles_stand_above_ = starts_with_title && std::ranges::none_of(below_, is_title_key);
    const bool has_headers = has_header_above_each_board();

    std::size_t end = lines_.text().size();
    for (int index = count - 1; index >= 0; --index) {
      const LineRange board = boards_[index];
      read_gap_above(index);
      if (has_headers) gap_.last_paragraph = gap_.passages.back().paragraph;
      report_unread_moves(lines_, gap_, true, pack_.unread);
      // By the SOK specification these are for a person who looks at the file, and no more.
      if (index == 0)
        std::erase_if(gap_.passages,
                      [](const Passage& each) { return is_comment_line(each.text); });
      LevelSpans& spans = pack_.spans[index];
      spans.board = {lines_.offset_of(board.begin), lines_.span_of(lines_[board.end - 1]).end};
      spans.whole = {lines_.offset_of(describe_level(index)), end};
      end = spans.whole.begin;
      below_.swap(gap_.passages);
    }
    describe_pack();
    std::ranges::stable_sort(pack_.unread, {}, [](const Error& doubt) { return doubt.place.line; });
  }

 private:
  void read_gap_above(int index) {
    read_gap(lines_, {index > 0 ? boards_[index - 1].end : 0, boards_[index].begin}, index > 0,
             true, gap_);
  }

  /// A paragraph with a title or rules stands apart above every board, and none below the last.
  bool has_header_above_each_board() {
    const auto is_of_header = [](const Passage& each) {
      return is_title_key(each) || each.is_of_game;
    };
    if (boards_.size() < 2 || std::ranges::any_of(below_, is_of_header)) return false;
    for (int index = 0; index < std::ssize(boards_); ++index) {
      read_gap_above(index);
      const auto is_in_last_paragraph = [&](const Passage& each) {
        return is_of_header(each) && each.paragraph == gap_.passages.back().paragraph &&
               each.paragraph < gap_.last_paragraph && (index == 0 || each.paragraph > 0);
      };
      if (std::ranges::none_of(gap_.passages, is_in_last_paragraph)) return false;
    }
    return true;
  }

  /// Moves what touches the board from the gap to `above_`.
  void take_touching(bool follows_board) {
    above_.clear();
    const bool touches_both = follows_board && gap_.last_paragraph == 0;
    const bool could_be_title =
        !keys_stand_below_ && gap_.passages.size() == 1 && has_foreign_key(gap_.passages[0]);
    bool is_past_title = false;
    std::erase_if(gap_.passages, [&](const Passage& passage) {
      if (passage.paragraph != gap_.last_paragraph || passage.kind == Passage::Kind::List) {
        return false;
      }
      is_past_title |= titles_stand_above_ && is_title_key(passage);
      const bool is_keyed = passage.kind == Passage::Kind::KeyValue ||
                            passage.kind == Passage::Kind::Block || passage.is_of_game;
      if (touches_both && is_keyed && !is_past_title && !could_be_title) return false;
      if (!follows_board && is_key(passage, "collection")) return false;
      above_.push_back(passage);
      return true;
    });
  }

  /// `D` or `Dull` alone between two boards is a title, unless it solves the one before.
  bool is_title_after_all(const Passage& list, const Level& before) const {
    if (!list.text.empty() || list.lines.size() > 1 || list.value.size() > kLongestTitleLikeMoves)
      return false;
    if (lower_case(list.value[0]) == list.value[0] && !is_digit(list.value[0])) return false;
    const Result<ParsedMoves> parsed = parse_moves(list.value);
    const Board board(before.grid);
    const std::optional<Position> start = board.position_of(before.grid);
    return !parsed || !start || !play(board, *start, parsed->moves).solved;
  }

  /// The last line of the gap that stands alone, if no list follows it.
  Passages::iterator last_lone_line(int index, bool wants_title) {
    Passages& passages = gap_.passages;
    for (std::size_t at = passages.size(); at-- > 0;) {
      Passage& passage = passages[at];
      if (index > 0 && passage.paragraph == 0) break;
      if (passage.kind == Passage::Kind::List) {
        if (!wants_title || at + 1 < passages.size() || !is_lone(passages, at) ||
            !is_title_after_all(passage, pack_.levels[index - 1])) {
          break;
        }
        passage.kind = Passage::Kind::Text;
        passage.text = passage.value;
      }
      if (is_plain_text(passage) && is_lone(passages, at)) return passages.begin() + at;
      if (wants_title && at + 1 == passages.size() && above_.empty() && has_foreign_key(passage) &&
          is_lone(passages, at)) {
        return passages.begin() + at;
      }
    }
    return passages.end();
  }

  /// A line of plain text stands alone before the board, or touches it from below.
  bool has_plain_title() const {
    const Passages& loose = gap_.passages;
    if (!below_.empty() && below_[0].paragraph == 0 && is_plain_text(below_[0])) return true;
    return !loose.empty() && is_plain_text(loose.back()) && is_lone(loose, loose.size() - 1) &&
           (loose.back().paragraph > 0 || gap_is_first_);
  }

  /// An `Author:` under a list is that of the list, unless the level's own keys stand there too.
  std::optional<std::string_view> take_author(bool has_title_under_list) {
    const auto list = std::ranges::find_if(below_, is_list);
    const auto author =
        std::ranges::find_if(below_, [](const Passage& each) { return is_key(each, "author"); });
    const bool is_of_level = author < list || has_title_under_list ||
                             (list != below_.end() && list->paragraph == 0 &&
                              list->lines.begin == list->first_move_line);
    if (author != below_.end() && is_of_level) return take_value(below_, "author");
    return take_value(above_, "author");
  }

  /// It gives the size of `board`, or a side of it where each has a line.
  bool gives_size(int line, LineRange board) const {
    if (is_size_of_rows_below(lines_, line)) return true;
    if (board.begin < 2 || line < board.begin - 2) return false;
    const std::optional<int> first = whole_number_in(trimmed(lines_[board.begin - 2]));
    const std::optional<int> second = whole_number_in(trimmed(lines_[board.begin - 1]));
    return first && second && (first == board.size() || second == board.size());
  }

  std::optional<std::string_view> take_stated_title(LineRange board) {
    std::optional<std::string_view> title = take_value(below_, "title");
    if (!title) title = take_value(above_, "title");
    if (title && !title->empty()) return title;
    const auto nearest = std::find_if(above_.rbegin(), above_.rend(), [&](const Passage& each) {
      return is_plain_text(each) && !gives_size(each.lines.begin, board);
    });
    if (nearest != above_.rend()) return take_text(above_, std::prev(nearest.base()));
    if (!title && above_.size() == 1 && has_foreign_key(above_[0]) && !has_plain_title()) {
      return take_text(above_, above_.begin());
    }
    return title;
  }

  bool has_foreign_key_last() const {
    return !gap_.passages.empty() && has_foreign_key(gap_.passages.back());
  }

  /// The gap ends in a title line that says no more than the level's `Title:` does.
  bool repeats_title(std::string_view title) const {
    const Passages& loose = gap_.passages;
    if (loose.empty() || is_list(loose.back()) || !is_lone(loose, loose.size() - 1)) return false;
    if (loose.back().paragraph == 0 && !gap_is_first_) return false;
    return is_title_line_for(loose.back().text, title);
  }

  /// Returns the level's first line.
  int describe_level(int index) {
    gap_is_first_ = index == 0;
    take_touching(index > 0);
    const bool has_title_under_list =
        std::any_of(std::ranges::find_if(below_, is_list), below_.end(), is_title_key);
    int first_line = above_.empty() ? boards_[index].begin : above_[0].lines.begin;
    for (Passages* own : {&above_, &below_})
      std::erase_if(*own, [](const Passage& each) { return each.is_of_game; });
    std::optional<std::string_view> title = take_stated_title(boards_[index]);
    Passages& loose = gap_.passages;
    const auto touching = std::ranges::find_if(below_, is_plain_text);
    const bool has_line_below = touching != below_.end() && touching->paragraph == 0;
    auto lone = last_lone_line(index, !title && !(has_line_below && has_foreign_key_last()));
    if (title && repeats_title(*title)) {
      first_line = loose.back().lines.begin;
      loose.pop_back();
      lone = loose.end();
    }
    // A heading with more text under it is less likely a title than a line that touches the board.
    if (has_line_below && lone != loose.end() && std::any_of(lone + 1, loose.end(), is_plain_text))
      lone = loose.end();
    if (lone != loose.end()) {
      const Passage line = *lone;
      // Before the first board, a line that is not needed as a title is mostly about the pack.
      const bool is_number =
          is_digit(line.text[0]) || equals_any_case(line.text.substr(0, 6), "level ");
      const bool is_last = lone + 1 == loose.end();
      if (!title ||
          (is_last && (index > 0 || (is_number && line.text.size() <= kLongestNumberedTitle)))) {
        first_line = line.lines.begin;
        if (title) above_.insert(above_.begin(), line);
        if (!title) title = line.text;
        loose.erase(lone);
      }
    }
    if (!title && has_line_below) title = take_text(below_, touching);
    const std::optional<std::string_view> author = take_author(has_title_under_list);

    Level& level = pack_.levels[index];
    level.title = title.value_or("");
    level.author = author.value_or("");
    if (title) pack_.spans[index].title = lines_.span_of(*title);
    if (author) pack_.spans[index].author = lines_.span_of(*author);
    for (const Passage& passage : above_) add_note(level.notes, passage);
    for (const Passage& passage : below_) {
      if (is_list(passage)) {
        level.lists.push_back(list_of(lines_, passage));
      } else {
        const bool is_of_list = !level.lists.empty() && !is_key_of_level(passage.key);
        add_note(is_of_list ? level.lists.back().notes : level.notes, passage);
      }
    }
    return first_line;
  }

  void add_note(std::string& notes, const Passage& passage) const {
    append_line(notes, passage.text);
    for (int line = passage.lines.begin + 1; line < passage.lines.end; ++line) {
      if (!is_game_line(lines_[line])) append_line(notes, trimmed_end(lines_[line]));
    }
  }

  void describe_pack() {
    std::erase_if(below_, [](const Passage& each) { return each.is_of_game; });
    std::optional<std::string_view> title = take_value(below_, "collection");
    if (!title) title = take_value(below_, "title");
    const auto first = std::ranges::find_if(
        below_, [](const Passage& each) { return each.kind != Passage::Kind::Aside; });
    if (!title && first != below_.end() && is_plain_text(*first) &&
        first->text.size() <= kLongestPackTitle) {
      title = take_text(below_, first);
    }
    pack_.title = title.value_or("");
    pack_.author = take_value(below_, "author").value_or("");
    for (std::size_t at = 0; at < below_.size(); ++at) {
      if (at > 0 && below_[at].paragraph != below_[at - 1].paragraph) pack_.notes += '\n';
      add_note(pack_.notes, below_[at]);
    }
  }

  const Lines& lines_;
  const std::vector<LineRange>& boards_;
  Pack& pack_;
  Gap gap_;
  Passages above_;
  Passages below_;
  bool gap_is_first_ = false;
  bool keys_stand_below_ = false;    ///< the last board has keys of its author's own below it
  bool titles_stand_above_ = false;  ///< every `Title:` that touches two boards is the lower one's
};

Pack pack_of(const Lines& lines, TextBoards& boards) {
  Pack pack;
  pack.levels = std::move(boards.levels);
  pack.unread = std::move(boards.unread);
  if (!pack.levels.empty()) TextAssigner(lines, boards.ranges, pack).assign();
  return pack;
}

void add_doubts_about_lines(const StatedGame& stated, LevelSource& source) {
  if (stated.about_rules) source.doubts.push_back(*stated.about_rules);
  if (stated.about_legend && !source.strays.empty()) source.doubts.push_back(*stated.about_legend);
}

}  // namespace

Pack read_text_pack(const Lines& lines, const Alphabet& alphabet) {
  TextBoards boards = find_boards(lines, alphabet);
  return pack_of(lines, boards);
}

// Which line belongs to which level is known only once the boards are. So they are found with all
// symbols that the file names, and then read again with their own.
Result<Pack> read_text_pack(const Lines& lines, const ReadOptions& options) {
  const GameLines game(lines);
  const bool may_lack_walls = game.may_wall_edge() || rules_under(options).edge == EdgeRule::Wall;
  if (game.empty() && !may_lack_walls) return read_text_pack(lines, Alphabet(options.legend));
  const Result<Legend> all = legend_under(options, game.all_symbols());
  if (!all) return all.error();
  TextBoards boards =
      find_boards(lines, Alphabet(*all, may_lack_walls ? EdgeRule::Wall : EdgeRule::Open));
  Pack pack = pack_of(lines, boards);
  if (pack.levels.empty()) return pack;

  const StatedGame of_pack = game.of_pack(pack);
  BoardBuilder builder;
  for (int index = 0; index < std::ssize(pack.levels); ++index) {
    Level& level = pack.levels[index];
    const StatedGame own = game.within(pack.spans[index].whole);
    const Result<Legend> legend = legend_under(options, of_pack.legend, own.legend);
    if (!legend) return Error{legend.error().message, level.source.corner};
    std::string rules = merged_rules(of_pack.rules, own.rules);
    const Alphabet alphabet(*legend, rules_under(options, rules).edge);
    Level again = read_board_again(lines, boards, index, alphabet, builder);
    level.grid = std::move(again.grid);
    level.grid.labels = legend->labels();
    level.source = std::move(again.source);
    level.source.rules = std::move(rules);
    add_doubts_about_lines(of_pack, level.source);
    add_doubts_about_lines(own, level.source);
  }
  return pack;
}

}  // namespace sokoscope
