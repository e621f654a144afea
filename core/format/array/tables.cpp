#include "core/format/array/tables.h"

#include <utility>

#include "core/format/array/tokens.h"
#include "core/format/text/prose.h"
#include "core/format/text/rows.h"

namespace sokoscope {
namespace {

constexpr std::size_t kDeepestBrackets = 256;

std::string_view from_to(std::string_view first, std::string_view last) {
  return {first.data(), static_cast<std::size_t>(last.data() + last.size() - first.data())};
}

/// What has been seen inside one pair of brackets.
struct Brackets {
  SourceTable pending;
  std::string_view values;  ///< from the first value to the last
  int value_count = 0;
  int stray_count = 0;  ///< of the values, those such as `null` that are no cell of any kind
  int string_count = 0;
  bool has_only_values = true;
  std::size_t tables_before = 0;
  std::string title;
  std::string author;
};

class TableFinder {
 public:
  explicit TableFinder(const Alphabet& alphabet) : alphabet_(alphabet), open_(1) {}

  SourceTables find(std::string_view text) && {
    SourceTokens tokens(text);
    for (SourceToken token = tokens.next(); token.kind != SourceToken::Kind::End;
         token = tokens.next()) {
      if (token.follows_blank_line && open_.size() == 1) flush(open_.back());
      read(token);
      if (token.kind != SourceToken::Kind::Comment) before_last_ = std::exchange(last_, token);
    }
    for (Brackets& brackets : open_) flush(brackets);
    std::ranges::sort(found_.tables, {},
                      [](const SourceTable& table) { return table.rows[0].data(); });
    return std::move(found_);
  }

 private:
  void read(const SourceToken& token) {
    Brackets& inner = open_.back();
    switch (token.kind) {
      case SourceToken::Kind::Open: return open();
      case SourceToken::Kind::Close: return close();
      case SourceToken::Kind::String: return read_string(token);
      case SourceToken::Kind::Comment: return read_comment(token.value);
      case SourceToken::Kind::Word:
        inner.stray_count += !is_number(token.text) && !alphabet_.names(token.text);
        return add_value(token);
      case SourceToken::Kind::Other:
        inner.has_only_values = false;
        if (holds(";=:", token.text[0])) flush(inner);
        break;
      default: break;
    }
  }

  void read_comment(std::string_view comment) {
    const std::optional<KeyValue> pair = key_value_of(trimmed(comment));
    if (pair && equals_any_case(pair->key, "title")) next_title_ = pair->value;
    if (pair && equals_any_case(pair->key, "author")) next_author_ = pair->value;
  }

  void add_value(const SourceToken& token) {
    Brackets& inner = open_.back();
    inner.values = inner.value_count++ == 0 ? token.text : from_to(inner.values, token.text);
  }

  bool is_row(std::string_view line) const {
    const RowKind kind = row_kind_of(line, alphabet_);
    if (kind == RowKind::Coded) return tally_row(line, alphabet_).typo_kind() != RowKind::None;
    return kind != RowKind::None && kind != RowKind::Separated && kind != RowKind::CodedTypo;
  }

  void read_string(const SourceToken& token) {
    Brackets& inner = open_.back();
    std::string_view rest = token.value;
    if (last_.text == ":") {
      const std::string_view key = before_last_.value;
      if (equals_any_case(key, "title") || equals_any_case(key, "name")) {
        inner.title = unescaped(rest);
        return;
      }
      if (equals_any_case(key, "author")) {
        inner.author = unescaped(rest);
        return;
      }
    }
    ++inner.string_count;
    const bool is_one_cell = rest.empty() || first_character(rest) == rest ||
                             (rest.size() == 2 && rest[0] == '\\') || alphabet_.names(rest);
    if (is_one_cell) {
      add_value(token);
      if (rest.empty() || rest == " " || is_row(rest)) add_row(inner, rest, true);
      return;
    }
    add_value(token);
    ++inner.stray_count;
    inner.has_only_values &= !is_row(rest);
    if (trimmed(rest).empty() && !holds(rest, '\n')) return add_row(inner, rest, true);
    while (!rest.empty()) {
      const std::string_view line = take_line(rest);
      if (is_row(line)) {
        add_row(inner, line, true);
      } else {
        flush(inner);
      }
    }
  }

  /// Up to a line end, be it real or escaped.
  static std::string_view take_line(std::string_view& text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (!holds("\\\r\n", text[at])) continue;
      for (const std::string_view end : {"\\r\\n", "\\n", "\r\n", "\n", "\r"}) {
        if (!text.substr(at).starts_with(end)) continue;
        const std::string_view line = text.substr(0, at);
        text.remove_prefix(at + end.size());
        return line;
      }
    }
    return std::exchange(text, {});
  }

  void add_row(Brackets& brackets, std::string_view row, bool is_string) {
    if (brackets.pending.is_of_strings != is_string) flush(brackets);
    brackets.pending.is_of_strings = is_string;
    brackets.pending.rows.push_back(row);
  }

  void flush(Brackets& brackets) {
    SourceTable& table = brackets.pending;
    if (table.rows.size() >= 3) {
      table.depth = static_cast<int>(&brackets - open_.data());
      table.title = std::exchange(next_title_, {});
      table.author = std::exchange(next_author_, {});
      found_.tables.push_back(std::exchange(table, {}));
    }
    if (table.rows.size() == 2 && table.is_of_strings &&
        tally_row(table.rows[0], alphabet_).walls + tally_row(table.rows[1], alphabet_).walls >=
            5) {
      found_.pieces.push_back(table.rows[0]);
    }
    table.rows.clear();
  }

  void open() {
    open_.back().has_only_values = false;
    if (open_.size() == kDeepestBrackets) {
      ++too_deep_;
      return;
    }
    open_.emplace_back().tables_before = found_.tables.size();
  }

  void close() {
    if (too_deep_ > 0 || open_.size() == 1) {
      too_deep_ -= too_deep_ > 0;
      return;
    }
    Brackets& inner = open_.back();
    Brackets& outer = open_[open_.size() - 2];
    if (inner.has_only_values && inner.value_count >= 2 &&
        inner.value_count >= 4 * inner.stray_count) {
      inner.pending = {.rows = rows_by_line(inner.values)};
      if (inner.pending.rows.empty()) add_row(outer, inner.values, false);
    } else if (inner.string_count == 1 && inner.pending.rows.size() == 1) {
      add_row(outer, inner.pending.rows[0], true);  // as in list("#@$.#")
    }
    flush(inner);
    name_tables(inner);
    open_.pop_back();
  }

  /// A flat array that is written a row a line; none for any other.
  static std::vector<std::string_view> rows_by_line(std::string_view values) {
    std::vector<std::string_view> rows;
    if (values.find_first_of("\r\n") == std::string_view::npos) return rows;
    std::vector<int> widths;
    SourceTokens tokens(values);
    for (SourceToken token = tokens.next(); token.kind != SourceToken::Kind::End;
         token = tokens.next()) {
      if (token.kind != SourceToken::Kind::Word && token.kind != SourceToken::Kind::String)
        continue;
      const std::string_view between =
          rows.empty() ? "\n" : from_to(rows.back().substr(rows.back().size()), token.text);
      if (between.find_first_of("\r\n") != std::string_view::npos) {
        rows.push_back(token.text);
        widths.push_back(0);
      }
      rows.back() = from_to(rows.back(), token.text);
      ++widths.back();
    }
    const bool is_table = rows.size() >= 3 && widths[0] >= 3 &&
                          std::ranges::count(widths, widths[0]) == std::ssize(widths);
    if (!is_table) rows.clear();
    return rows;
  }

  void name_tables(Brackets& inner) {
    if (inner.title.empty() && inner.author.empty()) return;
    const int depth = static_cast<int>(open_.size()) - 1;
    if (found_.tables.size() == inner.tables_before + 1 &&
        found_.tables.back().depth <= depth + 1) {
      found_.tables.back().title = std::move(inner.title);
      found_.tables.back().author = std::move(inner.author);
    } else if (depth == 1) {
      found_.title = std::move(inner.title);
      found_.author = std::move(inner.author);
    }
  }

  const Alphabet& alphabet_;
  std::vector<Brackets> open_;  ///< the first stands for the whole text
  std::size_t too_deep_ = 0;
  SourceToken last_;
  SourceToken before_last_;
  std::string_view next_title_;
  std::string_view next_author_;
  SourceTables found_;
};

}  // namespace

SourceTables find_tables(std::string_view text, const Alphabet& alphabet) {
  return TableFinder(alphabet).find(text);
}

}  // namespace sokoscope
