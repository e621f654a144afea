#include "core/format/array/tables.h"

#include <utility>

#include "core/format/array/cells.h"
#include "core/format/array/row_runs.h"
#include "core/format/array/tokens.h"
#include "core/format/literal/other_keys.h"
#include "core/format/text/prose.h"
#include "core/model/limits.h"

namespace sokoscope {
namespace {

constexpr std::size_t kDeepestBrackets = 256;
constexpr std::size_t kLongestTableKey = 64;

/// What stands between two commas.
struct ListElement {
  int tokens = 0;
  int string_rows = 0;
  bool is_cell = false;       ///< its last token could be one
  std::string_view word;      ///< its last token, if that is a word
  bool has_open_row = false;  ///< its last string did not end with a line end
};

/// What has been seen inside one pair of brackets.
struct Brackets {
  std::string_view opening;
  std::string_view key;         ///< the last that was assigned, here or in the brackets around
  std::string_view last_name;   ///< the last word or string
  bool may_be_in_type = false;  ///< a colon follows the key, as in `rows: string[] =`
  RowRun pending;
  std::string_view computed;  ///< of the pending rows; see SourceTable
  std::string_view content;   ///< from the first token to the last that is no comma
  int value_count = 0;
  int stray_count = 0;  ///< of the values, those such as `null` that are no cell of any kind
  int string_count = 0;
  int long_row_count = 0;  ///< strings that are rows of three cells or more
  bool has_only_values = true;
  bool has_keys = false;
  ListElement element;
  int element_count = 0;
  int cell_count = 0;  ///< of the elements, those that are one plain cell
  int depth_inside = 0;
  int widest_inside = 0;
  std::size_t tables_before = 0;

  bool is_clean_list() const {
    constexpr int kValuesPerStray = 4;
    return has_only_values && value_count > 1 && value_count >= kValuesPerStray * stray_count;
  }

  /// As `[1,1,[3,4],1]` is, and a list of rows or a level with its sizes is not.
  bool is_mostly_cells() const {
    return element_count >= kFewestColumns && cell_count * 2 > element_count &&
           long_row_count < kFewestRows && depth_inside <= 1;
  }

  /// It holds enough rows for a board. In a row with odd cells, the lists are narrower than the
  /// row.
  bool holds_rows() const {
    const bool has_wide_lists = widest_inside >= kFewestColumns && widest_inside + 1 >= cell_count;
    return long_row_count >= kFewestRows || (pending.size() >= kFewestRows && has_wide_lists);
  }
};

/// Without the `|` that starts each line of a string for Kotlin's `trimMargin`.
void drop_margins(std::vector<std::string_view>& lines) {
  const auto is_unmarked = [](std::string_view line) {
    return !trimmed(line).empty() && (!is_white(line[0]) || trimmed(line)[0] != '|');
  };
  if (std::ranges::any_of(lines, is_unmarked)) return;
  for (std::string_view& line : lines) line.remove_prefix(line.find('|') + 1);
}

/// Without the indentation of a string whose first line follows its quote in `column`, and whose
/// others are set below that one.
void drop_alignment(std::vector<std::string_view>& lines, std::size_t column) {
  const std::span<std::string_view> later = std::span(lines).subspan(1);
  const auto is_aligned = [&](std::string_view line) {
    return line.find_first_not_of(' ') >= column;
  };
  if (lines[0].empty() || is_white(lines[0][0]) || !holds(from_to(lines[0], lines[1]), '\n') ||
      !std::ranges::all_of(later, is_aligned)) {
    return;
  }
  for (std::string_view& line : later) line.remove_prefix(std::min(column, line.size()));
}

/// The rows of a board on one line, as in `#####|#@$.#|#####`; none for any other string. Its first
/// row is of one symbol, which every row has.
std::vector<std::string_view> rows_between_marks(std::string_view line, const Alphabet& alphabet) {
  const std::size_t end_of_top = line.find_first_of("|,;/!:");
  if (end_of_top == std::string_view::npos || alphabet.names(line.substr(end_of_top, 1))) return {};
  std::vector<std::string_view> rows = split(line, line[end_of_top]);
  if (rows.back().empty()) rows.pop_back();
  const std::string_view top = trimmed(rows[0]);
  if (rows.size() < kFewestRows || top.size() < kTopWalls) return {};
  const char wall = top[top.size() / 2];
  const auto is_row = [&](std::string_view row) {
    return std::ranges::count(row, wall) >= kSideWalls;
  };
  const bool has_walls = std::ranges::count(top, wall) >= kTopWalls &&
                         std::set(top.begin(), top.end()).size() <= 2 &&
                         std::ranges::all_of(rows, is_row);
  return has_walls ? rows : std::vector<std::string_view>();
}

/// A flat array that is written a row a line; none for any other.
std::vector<std::string_view> rows_by_line(std::string_view values, const Syntax& syntax) {
  std::vector<std::string_view> rows;
  if (values.find_first_of("\r\n") == std::string_view::npos) return rows;
  std::vector<int> widths;
  for (const SourceCell& cell : cells_of_row(values, syntax)) {
    const std::string_view between =
        rows.empty() ? "\n" : from_to(rows.back().substr(rows.back().size()), cell.text);
    if (between.find_first_of("\r\n") != std::string_view::npos) {
      rows.push_back(cell.text);
      widths.push_back(0);
    }
    rows.back() = from_to(rows.back(), cell.text);
    ++widths.back();
  }
  const bool is_table = rows.size() >= kFewestRows && widths[0] >= kFewestColumns &&
                        std::ranges::count(widths, widths[0]) == std::ssize(widths);
  if (!is_table) rows.clear();
  return rows;
}

class TableFinder {
 public:
  TableFinder(std::string_view text, const Alphabet& alphabet, const Syntax& syntax)
      : text_(text), alphabet_(alphabet), syntax_(syntax), open_(1) {}

  SourceTables find(bool keeps_strings) && {
    found_.keeps_strings = keeps_strings;
    SourceTokens tokens(text_, syntax_);
    for (SourceToken token = tokens.next(); token.kind != SourceToken::Kind::End;
         token = tokens.next()) {
      if (token.follows_blank_line && open_.size() == 1) flush(open_.back());
      if (token.kind == SourceToken::Kind::Comment) {
        read_comment(token);
        continue;
      }
      const bool is_computed = computes_row(token);
      read(token);
      if (is_computed && open_.back().computed.empty()) open_.back().computed = last_.text;
      before_last_ = std::exchange(last_, token);
    }
    for (Brackets& brackets : open_) flush(brackets);
    std::ranges::sort(found_.tables, {},
                      [](const SourceTable& table) { return table.rows[0].data(); });
    return std::move(found_);
  }

 private:
  void read(const SourceToken& token) {
    if (token.kind == SourceToken::Kind::Close) return close(token);
    Brackets& inner = open_.back();
    if (inner.content.empty()) inner.content = token.text;
    if (token.kind == SourceToken::Kind::Comma) return end_element(inner);
    inner.content = from_to(inner.content, token.text);
    ++inner.element.tokens;
    inner.element.is_cell = false;
    inner.element.word = {};
    if (token.kind == SourceToken::Kind::Word || token.kind == SourceToken::Kind::String) {
      inner.last_name = token.value;
    }
    switch (token.kind) {
      case SourceToken::Kind::Open: return open(token);
      case SourceToken::Kind::String: return read_string(token);
      case SourceToken::Kind::Word:
        inner.element.word = token.text;
        inner.element.is_cell = is_number(token.text) || alphabet_.names(token.text);
        inner.stray_count += !inner.element.is_cell;
        ++inner.value_count;
        return;
      default: return read_other(token);
    }
  }

  /// As in `"#" * 7`, `[1] * 7`, `"#".repeat(7)` and `"#" + row`.
  bool computes_row(const SourceToken& token) const {
    using Kind = SourceToken::Kind;
    const auto is_one_cell = [&](const SourceToken& each) {
      return each.kind == Kind::String && each.value.size() == 1 &&
             alphabet_.meaning_of(each.value) != kUnknown;
    };
    if (token.text == "*") return last_.kind == Kind::String || last_.text == "]";
    if (token.text == "+") return is_one_cell(last_);
    if (token.kind == Kind::String)
      return last_.text == "*" || (last_.text == "+" && is_one_cell(token));
    if (token.kind != Kind::Word || !is_letter(token.text[0])) return false;
    const std::string_view method = token.text.substr(token.text.rfind('.') + 1);
    const bool is_method = method != token.text || last_.text == "." || before_last_.text == ")";
    return is_method && (equals_any_case(method, "repeat") || method == "rep" || method == "fill");
  }

  /// From 0, of a view into the text. One that is farther right counts as kMaxSide.
  std::size_t column_of(std::string_view part) const {
    const std::string_view before = from_to(text_.substr(0, 0), part.substr(0, 0));
    const std::string_view near =
        before.substr(before.size() - std::min<std::size_t>(before.size(), kMaxSide));
    return near.size() - (near.rfind('\n') + 1);
  }

  int walls_in(std::string_view text) const { return RowEvidence::of(text, alphabet_).walls; }

  /// A stray bracket in a row takes that row, and those after it, out of their table.
  void check_brackets_match(const Brackets& inner, std::string_view closing) {
    if (std::string_view("{[(").find(inner.opening[0]) == std::string_view("}])").find(closing[0]))
      return;
    constexpr std::size_t kNear = 120;
    const std::string_view text = from_to(text_.substr(0, 0), closing);
    if (walls_in(text.substr(text.size() - std::min(text.size(), kNear))) <= kTopWalls ||
        inner.has_keys)
      return;
    found_.unread.push_back(
        {inner.opening, "the brackets of this row do not match, so it was not read"});
  }

  void note_key(char mark) {
    Brackets& inner = open_.back();
    const bool ends_type = std::exchange(inner.may_be_in_type, mark == ':') && mark == '=' &&
                           syntax_.escapes != Escapes::Python;
    if (!ends_type)
      inner.key = mark == ';' ? std::string_view() : inner.last_name.substr(0, kLongestTableKey);
  }

  void read_other(const SourceToken& token) {
    Brackets& inner = open_.back();
    inner.has_only_values = false;
    if (holds(";=:", token.text[0])) {
      inner.has_keys |= inner.element.tokens > 1;
      flush(inner);
      inner.computed = {};
      note_key(token.text[0]);
    }
    if (!holds("\"'", token.text[0])) return;
    // The string takes the rest of its line with it, and so the brackets no longer match.
    const bool follows_row =
        !inner.pending.empty() || (open_.size() > 1 && !open_[open_.size() - 2].pending.empty());
    const auto walls = walls_in(token.text);
    if (open_.size() > 1 && (walls >= kTopWalls || (follows_row && walls > 0))) {
      found_.unread.push_back(
          {token.text, "this looks like a row, but its quotation mark is never closed"});
    }
  }

  void read_comment(const SourceToken& comment) {
    const bool is_condition = syntax_.has_preprocessor && comment.text.starts_with("#if") &&
                              comment.text != comment.value;  // unlike what `#if 0` turns off
    if (is_condition && open_.size() > 1 && !open_.back().has_keys) {
      found_.conditions.push_back(comment.text);
    }
    const std::optional<KeyValue> pair = key_value_of(trimmed(comment.value));
    if (pair && equals_any_case(pair->key, "title")) next_title_ = pair->value;
    if (pair && equals_any_case(pair->key, "author")) next_author_ = pair->value;
  }

  void end_element(Brackets& inner) {
    const ListElement element = std::exchange(inner.element, {});
    inner.element_count += element.tokens > 0;
    inner.cell_count += element.tokens == 1 && element.is_cell;
    // Strings that are joined into rows, or one that holds several, are a whole board.
    if (element.string_rows >= 2) flush(inner);
    if (element.tokens > 1 || element.word.empty() || element.is_cell || inner.pending.empty())
      return;
    // A name between two rows stands for a row that cannot be read.
    if (inner.pending.is_of_strings()) return flush(inner);
    inner.pending.add_list(element.word, false);
  }

  void read_string(const SourceToken& token) {
    // A title may look like a row, and notes may quote a board.
    for (const std::string_view key : {"title", "name", "author", "notes"}) {
      if (last_.text == ":" && equals_any_case(before_last_.value, key)) return;
    }
    if (last_.text == "bitmap" || last_.text == "tune") return;  // the tag of a template
    Brackets& inner = open_.back();
    const std::string plain = unescaped(token.value, token.escapes);
    ++inner.string_count;
    ++inner.value_count;
    const bool is_one_cell = plain.empty() || (first_character(plain) == plain && plain != "\n") ||
                             (plain == "  " && !alphabet_.is_usual()) || alphabet_.names(plain);
    inner.element.is_cell = is_one_cell;
    if (is_one_cell) return add_string(inner, token.value, token.escapes);
    ++inner.stray_count;
    std::vector<std::string_view> lines = lines_of_string(token.value, token.escapes);
    std::vector<std::string_view> rows = rows_between_marks(lines[0], alphabet_);
    read_lines(lines.size() == 1 && !rows.empty() ? std::move(rows) : std::move(lines),
               token.escapes);
  }

  void read_lines(std::vector<std::string_view> lines, Escapes escapes) {
    Brackets& inner = open_.back();
    // In `"#####" + "\n" + "#@$.#"` a line end has a string of its own.
    const bool is_joined = inner.element.tokens > 1 && last_.kind != SourceToken::Kind::Word;
    const bool ends_open_row = is_joined && inner.element.has_open_row && lines[0].empty();
    inner.element.has_open_row = !lines.back().empty();
    if (lines.size() > 1 && lines.back().empty()) lines.pop_back();
    if (ends_open_row) lines.erase(lines.begin());
    if (lines.size() == 1 && !lines[0].empty()) {
      const bool is_row = !trimmed(lines[0]).empty() &&
                          kind_of_string(lines[0], alphabet_.with(escapes)) != RowKind::None;
      inner.has_only_values &= !is_row;
      inner.long_row_count += is_row && lines[0].size() >= kFewestColumns;
      inner.element.string_rows += is_row;
      return add_string(inner, lines[0], escapes);
    }
    if (lines.size() > 1) {
      inner.has_only_values = false;
      inner.long_row_count += std::ssize(lines);
      inner.element.string_rows += std::ssize(lines);
      if (!is_joined) flush(inner);
      drop_margins(lines);
      drop_alignment(lines, column_of(lines[0]));
    }
    for (const std::string_view line : lines) {
      trimmed(line).empty() ? flush(inner) : add_string(inner, line, escapes);
    }
  }

  void add_string(Brackets& brackets, std::string_view line, Escapes escapes) {
    if (!brackets.pending.is_of_strings()) flush(brackets);
    brackets.pending.add_string(line, escapes, alphabet_);
  }

  void add_list(Brackets& brackets, std::string_view values, bool is_clean) {
    if (brackets.pending.is_of_strings()) flush(brackets);
    brackets.pending.add_list(values, is_clean);
  }

  void flush(Brackets& brackets) {
    if (brackets.pending.size() >= kFewestRows && is_key_of_looks(brackets.key))
      brackets.pending.clear();
    if (brackets.pending.empty()) return;
    const std::size_t before = found_.tables.size();
    const int depth = static_cast<int>(&brackets - open_.data());
    brackets.pending.settle({.syntax = &syntax_,
                             .depth = depth,
                             .key = brackets.key,
                             .computed = std::exchange(brackets.computed, {})},
                            alphabet_, found_);
    for (SourceTable& table : std::span(found_.tables).subspan(before)) {
      table.title = std::exchange(next_title_, {});
      table.author = std::exchange(next_author_, {});
    }
  }

  void open(const SourceToken& token) {
    if (open_.size() == kDeepestBrackets) {
      open_.back().has_only_values = false;
      ++too_deep_;
      return;
    }
    open_.push_back(
        {.opening = token.text, .key = open_.back().key, .tables_before = found_.tables.size()});
  }

  /// Makes the list a row of the brackets around it, or a table of its own lines.
  void read_list(Brackets& inner, Brackets& outer) {
    inner.pending.clear();
    const std::vector<std::string_view> rows = rows_by_line(inner.content, syntax_);
    for (const std::string_view row : rows) inner.pending.add_list(row, true);
    if (rows.empty()) add_list(outer, inner.content, inner.is_clean_list());
  }

  void close(const SourceToken& token) {
    if (too_deep_ > 0 || open_.size() == 1) {
      too_deep_ -= too_deep_ > 0;
      return;
    }
    Brackets& inner = open_.back();
    Brackets& outer = open_[open_.size() - 2];
    end_element(inner);
    check_brackets_match(inner, token.text);
    const bool holds_rows = found_.tables.size() > inner.tables_before || inner.holds_rows();
    const bool follows_list = !outer.pending.empty() && !outer.pending.is_of_strings();
    const bool is_wrapped_cell = inner.element_count == 1 && inner.cell_count == 1 &&
                                 outer.element.tokens == 1 && open_.size() > 2;
    const bool may_be_odd_row =
        !holds_rows && !inner.has_keys && inner.element_count > 1 && inner.depth_inside <= 1;
    outer.has_only_values &= is_wrapped_cell;
    if (is_wrapped_cell) {
      inner.pending.clear();
      outer.element.is_cell = true;
      ++outer.value_count;
    } else if (inner.is_clean_list() || (inner.is_mostly_cells() && !holds_rows)) {
      read_list(inner, outer);
    } else if (inner.string_count == 1 && inner.pending.size() == 1 &&
               inner.pending.is_of_strings()) {
      // It is the row in `list("#@$.#")`, but none in `"#@$.#".split("")`.
      const std::string_view line = inner.pending.first();
      inner.pending.clear();
      const bool is_argument = line.empty() || (outer.element.has_open_row && line.size() == 1);
      if (!follows_list && !is_argument) add_string(outer, line, inner.pending.escapes());
      if (outer.computed.empty() && open_.size() > 2) outer.computed = inner.computed;
    } else if (follows_list && may_be_odd_row) {
      inner.pending.clear();
      add_list(outer, inner.content, false);
    }
    flush(inner);
    outer.content = from_to(outer.content, token.text);
    outer.depth_inside = std::max(outer.depth_inside, inner.depth_inside + 1);
    outer.widest_inside = std::max(outer.widest_inside, inner.element_count);
    open_.pop_back();
  }

  std::string_view text_;
  const Alphabet& alphabet_;
  const Syntax& syntax_;
  std::vector<Brackets> open_;  ///< the first stands for the whole text
  std::size_t too_deep_ = 0;
  SourceToken last_;
  SourceToken before_last_;
  std::string_view next_title_;
  std::string_view next_author_;
  SourceTables found_;
};

}  // namespace

SourceTables find_tables(std::string_view text, const Alphabet& alphabet, const Syntax& syntax) {
  return TableFinder(text, alphabet, syntax).find(false);
}

std::vector<SourceTable> find_string_runs(std::string_view text, const Syntax& syntax) {
  const Legend usual;
  const Alphabet alphabet(usual);
  std::vector<SourceTable> runs = TableFinder(text, alphabet, syntax).find(true).tables;
  std::erase_if(runs, [](const SourceTable& table) { return !table.is_of_strings; });
  return runs;
}

}  // namespace sokoscope
