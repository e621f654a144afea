#include "core/format/text/passages.h"

#include "core/format/moves/moves.h"
#include "core/format/text/game_lines.h"
#include "core/format/text/prose.h"
#include "core/format/text/wrapping.h"

namespace sokoscope {
namespace {

using Kind = Passage::Kind;

constexpr std::size_t kShortestWord = 3;
constexpr std::size_t kLongestBracketedTitle = 4;  ///< as `[12]`
constexpr std::size_t kFewestUnnamedMoves = 10;    ///< fewer with a remark are more likely a title

/// The part of a line that is moves, if any is.
std::string_view moves_part_of(std::string_view line) {
  return split_remark(unwrapped(line)).moves;
}

/// Such as `Dull` or `Lure`.
bool is_capitalised_word(std::string_view text) {
  return text.size() >= kShortestWord && lower_case(text[0]) != text[0] &&
         std::ranges::all_of(text.substr(1), [](char c) { return c >= 'a' && c <= 'z'; });
}

class GapReader {
 public:
  GapReader(const Lines& lines, LineRange range, bool leads_to_board, Gap& gap)
      : lines_(lines), range_(range), leads_to_board_(leads_to_board), gap_(gap) {}

  void read(bool has_lists) {
    bool was_blank = false;
    for (int line = range_.begin; line < range_.end; ++line) {
      const std::string_view content = content_of_line(lines_[line]);
      const bool is_blank = content.empty() || way_version_of(lines_[line]);
      if (is_blank && !was_blank) ++gap_.last_paragraph;
      was_blank = is_blank;
      if (is_blank) continue;
      Passage passage{Kind::Text, {line, line + 1}, gap_.last_paragraph, content};
      if (is_game_line(content)) {
        // Before the first board, a title in its paragraph is the pack's.
        passage.kind = has_lists ? Kind::Aside : Kind::KeyValue;
        passage.is_of_game = true;
      } else if (!read_block(passage) && !(has_lists && read_list(passage))) {
        read_line(passage);
      }
      line = passage.lines.end - 1;
      gap_.passages.push_back(passage);
    }
  }

 private:
  bool is_above_board(int line) const { return leads_to_board_ && line + 1 == range_.end; }

  bool read_block(Passage& passage) const {
    if (!opens_comment_block(lines_[passage.lines.begin])) return false;
    for (int line = passage.lines.end; line < range_.end; ++line) {
      if (opens_comment_block(lines_[line])) break;
      if (!closes_comment_block(lines_[line])) continue;
      passage.kind = Kind::Block;
      passage.lines.end = line + 1;
      return true;
    }
    return false;
  }

  void read_line(Passage& passage) const {
    if (is_comment_line(passage.text) || is_rule_line(passage.text)) {
      passage.kind = Kind::Aside;
    } else if (const std::optional<KeyValue> pair = key_value_of(passage.text)) {
      passage.kind = Kind::KeyValue;
      passage.key = pair->key;
      passage.value = pair->value;
    }
  }

  /// The last passage is a heading such as `Solution:`, and `list` is not the next board's title.
  bool is_under_heading(const Passage& list) const {
    if (gap_.passages.empty() || !is_list_heading(gap_.passages.back().text)) return false;
    if (!leads_to_board_ || !is_capitalised_word(list.text)) return true;
    int next = list.lines.end;
    while (next < range_.end && content_of_line(lines_[next]).empty()) ++next;
    return next < range_.end;
  }

  /// The passage before `list`, if that is its title.
  const Passage* title_of(const Passage& list) const {
    if (gap_.passages.empty()) return nullptr;
    const Passage& last = gap_.passages.back();
    if (last.kind != Kind::Text && last.kind != Kind::KeyValue) return nullptr;
    if (equals_any_case(last.key, "title") || equals_any_case(last.key, "author")) return nullptr;
    const std::size_t count = gap_.passages.size();
    const bool starts_paragraph =
        count == 1 ? last.paragraph > 0 : gap_.passages[count - 2].paragraph != last.paragraph;
    const bool is_named = names_a_list(last.kind == Kind::Text ? last.text : last.key);
    if (last.paragraph != list.paragraph) {
      return is_named && (starts_paragraph || is_under_heading(list)) ? &last : nullptr;
    }
    return last.kind == Kind::Text || is_named || starts_paragraph ? &last : nullptr;
  }

  /// The line after the last that continues a list whose moves start on `first`.
  int end_of_moves(int first, bool is_named) const {
    int end = first + 1;
    for (; end < range_.end; ++end) {
      if (!split_remark(unwrapped(lines_[end - 1])).remark.empty()) break;
      const MovesLook look = moves_look_of(moves_part_of(lines_[end]));
      if (look == MovesLook::Yes) continue;
      if (look == MovesLook::No || is_above_board(end)) break;
      if (look == MovesLook::Mostly && !is_named) break;
      // A list cannot end in a count, so a number under one is text.
      const bool goes_on = end + 1 < range_.end && moves_look_of(lines_[end + 1]) != MovesLook::No;
      if (look == MovesLook::Codes && is_digit(trimmed(lines_[end]).back()) && !goes_on) break;
    }
    return end;
  }

  /// `LL4` looks like moves, but is none.
  bool reads_as_moves(const Passage& list) const {
    const MoveList moves = list_of(lines_, list);
    const Result<int> count = count_moves(moves.text);
    return count || count.error().kind == ErrorKind::OverLimit || holds(moves.text, '{') ||
           (moves.is_reverse() && moves.text.size() > kLongestBracketedTitle) ||
           list.lines.size() > 2;
  }

  bool read_list(Passage& passage) {
    const int line = passage.lines.begin;
    Passage list = passage;
    list.kind = Kind::List;
    list.first_move_line = line;
    if (const std::optional<KeyValue> pair = inline_list_of(unwrapped(lines_[line]))) {
      list.text = pair->key;
      list.value = split_remark(pair->value).moves;
      list.lines.end = end_of_moves(line, true);
      passage = list;
      return true;
    }
    if (starts_with_semicolon(lines_[line]) || line < refused_until_) return false;
    const std::string_view moves = trimmed(moves_part_of(lines_[line]));
    const MovesLook look = moves_look_of(moves);
    if (look == MovesLook::No) return false;
    const Passage* title = title_of(passage);
    const bool is_named = title != nullptr && names_a_list(title->text);
    const bool follows_name =
        is_named && (title->paragraph == passage.paragraph || is_under_heading(passage));
    // `L 3/2` is a title unless a heading says otherwise, and so is a quoted word.
    if (!is_named && moves.size() < kFewestUnnamedMoves && moves.size() < passage.text.size())
      return false;
    if (is_above_board(line) && !follows_name) return false;
    if (look == MovesLook::Mostly && !follows_name) return false;
    const bool is_bare_star = passage.text == "*";
    if (look == MovesLook::Codes && !is_named && !is_bare_star && !holds(passage.text, '('))
      return false;
    list.lines.end = end_of_moves(line, is_named);
    if (look == MovesLook::Codes && list.lines.size() == 1 && !(title && is_bare_star))
      return false;
    list.value = moves;
    if (!is_named && !reads_as_moves(list)) {
      refused_until_ = list.lines.end;
      return false;
    }
    list.text = {};
    if (title != nullptr) {
      list.text = title->kind == Kind::KeyValue && title->value.empty() ? title->key : title->text;
      list.lines.begin = title->lines.begin;
      gap_.passages.pop_back();
    }
    passage = list;
    return true;
  }

  const Lines& lines_;
  LineRange range_;
  bool leads_to_board_;
  Gap& gap_;
  int refused_until_ = 0;  ///< lines before it were tried as one list already
};

}  // namespace

void read_gap(const Lines& lines, LineRange range, bool follows_board, bool leads_to_board,
              Gap& gap) {
  gap.passages.clear();
  gap.last_paragraph = 0;
  GapReader(lines, range, leads_to_board, gap).read(follows_board);
}

MoveList list_of(const Lines& lines, const Passage& list) {
  const std::string_view first = lines[list.first_move_line];
  MoveList moves{std::string(list.text),
                 std::string(list.value),
                 {list.first_move_line + 1,
                  1 + character_count(first.substr(0, list.value.data() - first.data()))}};
  for (int line = list.first_move_line + 1; line < list.lines.end; ++line) {
    const std::string_view part = moves_part_of(lines[line]);
    // Spaces stand for quote marks, so that each move keeps its column.
    moves.text.append("\n").append(part.data() - lines[line].data(), ' ').append(part);
  }
  moves.notes = split_remark(unwrapped(lines[list.lines.end - 1])).remark;
  return moves;
}

}  // namespace sokoscope
