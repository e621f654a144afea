#include "core/format/text/reader.h"

#include "core/format/moves.h"
#include "core/format/text/passages.h"
#include "core/format/text/prose.h"
#include "core/model/rules.h"

namespace sokoscope {
namespace {

using Passages = std::vector<Passage>;

bool is_key(const Passage& passage, std::string_view key) {
  return passage.kind == Passage::Kind::KeyValue && equals_any_case(passage.key, key);
}

bool is_title_key(const Passage& passage) { return is_key(passage, "title"); }
bool is_plain_text(const Passage& passage) { return passage.kind == Passage::Kind::Text; }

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
    below_ = gap_.passages;
    titles_stand_above_ = starts_with_title && std::ranges::none_of(below_, is_title_key);

    std::size_t end = lines_.text().size();
    for (int index = count - 1; index >= 0; --index) {
      const LineRange board = boards_[index];
      read_gap(lines_, {index > 0 ? boards_[index - 1].end : 0, board.begin}, index > 0, true,
               gap_);
      LevelSpans& spans = pack_.spans[index];
      spans.board = {lines_.offset_of(board.begin), lines_.span_of(lines_[board.end - 1]).end};
      spans.whole = {lines_.offset_of(describe_level(index)), end};
      end = spans.whole.begin;
      below_.swap(gap_.passages);
    }
    describe_pack();
  }

 private:
  /// Moves what touches the board from the gap to `above_`.
  void take_touching(bool follows_board) {
    above_.clear();
    const bool touches_both = follows_board && gap_.last_paragraph == 0;
    bool is_past_title = false;
    std::erase_if(gap_.passages, [&](const Passage& passage) {
      if (passage.paragraph != gap_.last_paragraph || passage.kind == Passage::Kind::List) {
        return false;
      }
      is_past_title |= titles_stand_above_ && is_title_key(passage);
      const bool is_keyed =
          passage.kind == Passage::Kind::KeyValue || passage.kind == Passage::Kind::Block;
      if (touches_both && is_keyed && !is_past_title) return false;
      above_.push_back(passage);
      return true;
    });
  }

  /// `D` or `Dull` alone between two boards is a title, unless it solves the one before.
  bool is_title_after_all(const Passage& list, const Level& before) const {
    if (!list.text.empty() || list.lines.size() > 1 || list.value.size() > 8) return false;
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
    }
    return passages.end();
  }

  std::optional<std::string_view> take_stated_title() {
    std::optional<std::string_view> title = take_value(below_, "title");
    if (!title) title = take_value(above_, "title");
    if (title && !title->empty()) return title;
    const auto nearest = std::find_if(above_.rbegin(), above_.rend(), is_plain_text);
    if (nearest != above_.rend()) return take_text(above_, std::prev(nearest.base()));
    return title;
  }

  /// Returns the level's first line.
  int describe_level(int index) {
    take_touching(index > 0);
    int first_line = above_.empty() ? boards_[index].begin : above_[0].lines.begin;
    std::optional<std::string_view> title = take_stated_title();
    Passages& loose = gap_.passages;
    const auto touching = std::ranges::find_if(below_, is_plain_text);
    const bool has_line_below = touching != below_.end() && touching->paragraph == 0;
    auto lone = last_lone_line(index, !title);
    // A heading with more text under it is less likely a title than a line that touches the board.
    if (has_line_below && lone != loose.end() && std::any_of(lone + 1, loose.end(), is_plain_text))
      lone = loose.end();
    if (lone != loose.end()) {
      const Passage line = *lone;
      // Before the first board, a line that is not needed as a title is mostly about the pack.
      const bool is_number =
          is_digit(line.text[0]) || equals_any_case(line.text.substr(0, 6), "level ");
      const bool is_last = lone + 1 == loose.end();
      if (!title || (is_last && (index > 0 || (is_number && line.text.size() <= 20)))) {
        first_line = line.lines.begin;
        if (title) above_.insert(above_.begin(), line);
        if (!title) title = line.text;
        loose.erase(lone);
      }
    }
    if (!title && has_line_below) title = take_text(below_, touching);
    std::optional<std::string_view> author = take_value(below_, "author");
    if (!author) author = take_value(above_, "author");

    Level& level = pack_.levels[index];
    level.title = title.value_or("");
    level.author = author.value_or("");
    if (title) pack_.spans[index].title = lines_.span_of(*title);
    if (author) pack_.spans[index].author = lines_.span_of(*author);
    for (const Passage& passage : above_) add_note(level.notes, passage);
    for (const Passage& passage : below_) {
      if (passage.kind == Passage::Kind::List) {
        level.lists.push_back(list_of(lines_, passage));
      } else {
        add_note(level.notes, passage);
      }
    }
    return first_line;
  }

  void add_note(std::string& notes, const Passage& passage) const {
    append_line(notes, passage.text);
    for (int line = passage.lines.begin + 1; line < passage.lines.end; ++line) {
      append_line(notes, trimmed_end(lines_[line]));
    }
  }

  void describe_pack() {
    std::optional<std::string_view> title = take_value(below_, "title");
    const auto first = std::ranges::find_if(
        below_, [](const Passage& each) { return each.kind != Passage::Kind::Aside; });
    if (!title && first != below_.end() && is_plain_text(*first) && first->text.size() <= 80) {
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
  bool titles_stand_above_ = false;  ///< every `Title:` that touches two boards is the lower one's
};

}  // namespace

Pack read_text_pack(const Lines& lines, const Alphabet& alphabet) {
  TextBoards boards = find_boards(lines, alphabet);
  Pack pack;
  pack.levels = std::move(boards.levels);
  pack.doubts = std::move(boards.doubts);
  if (!pack.levels.empty()) TextAssigner(lines, boards.ranges, pack).assign();
  return pack;
}

}  // namespace sokoscope
