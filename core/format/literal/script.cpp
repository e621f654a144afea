#include <array>
#include <utility>

#include "core/format/array/cells.h"
#include "core/format/array/tokens.h"
#include "core/format/literal/parsers.h"
#include "core/format/reading/lines.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// A pair of brackets that is being read, and its unfinished entry: what stands between two commas,
/// or one statement.
struct OpenGroup {
  Literal group;
  std::string_view key;
  bool has_typed_key = false;  ///< the key came before a colon, so what follows may be its type
  bool has_operator = false;
  std::vector<Literal> parts;
};

bool is_declaration(std::string_view word) {
  constexpr std::array<std::string_view, 6> kKeywords{"const", "let", "var",
                                                      "local", "val", "static"};
  return std::ranges::count(kKeywords, word) > 0;
}

/// As the round brackets of `new Set([...])` and `("ab" "cd")`, but not those of the tuple `((1,
/// 2),)`.
bool is_wrapper(const Literal& group) {
  return group.text.starts_with('(') && group.items.size() == 1 &&
         (group.items[0].is_group() || !group.items[0].items.empty()) &&
         group.items[0].key.empty() && !trimmed_end(group.value).ends_with(',');
}

/// It knows no one language, only what most agree on: brackets, commas, `key: value` and
/// `name = value`.
class ScriptParser {
 public:
  ScriptParser(std::string_view text, const Syntax& syntax)
      : text_(text), syntax_(syntax), open_(1) {
    open_[0].group = {.kind = Literal::Kind::Group, .is_code = true, .text = text, .value = text};
  }

  Literals parse() && {
    SourceTokens tokens(text_, syntax_);
    for (SourceToken token = tokens.next(); token.kind != SourceToken::Kind::End;
         token = tokens.next()) {
      if (token.kind == SourceToken::Kind::Comment) continue;
      read(token);
      last_ = token;
    }
    const std::string_view start = trimmed(text_).substr(0, 1);
    if (open_.size() > 1 && !fault_ && (start == "{" || start == "[")) {
      fault_ = Error{"the JSON is broken: this bracket is never closed",
                     PlaceFinder(text_).at(open_.back().group.text.data() - text_.data())};
    }
    while (open_.size() > 1) close(text_.substr(text_.size()));
    end_entry();
    return {std::move(open_[0].group), std::move(fault_)};
  }

 private:
  char before(const SourceToken& token) const {
    return token.text.data() == text_.data() ? '\n' : token.text.data()[-1];
  }

  std::string_view from(const SourceToken& token) const {
    return text_.substr(token.text.data() - text_.data());
  }

  /// Python and Lua end a statement with the line.
  bool starts_statement(const SourceToken& token) const {
    if (open_.back().parts.empty() || last_.kind == SourceToken::Kind::Other) return false;
    return holds({last_.text.data() + last_.text.size(), token.text.data()}, '\n');
  }

  void read(const SourceToken& token) {
    if (too_deep_ > 0) {
      too_deep_ +=
          (token.kind == SourceToken::Kind::Open) - (token.kind == SourceToken::Kind::Close);
      return;
    }
    switch (token.kind) {
      case SourceToken::Kind::Open: return open(token);
      case SourceToken::Kind::Close: return close(token.text);
      case SourceToken::Kind::Comma:
        if (last_.kind == SourceToken::Kind::Comma || last_.kind == SourceToken::Kind::Open) {
          const std::string_view gap =
              token.text.substr(0, 0);  // the items after it keep their places
          open_.back().parts.push_back({.text = gap, .value = gap});
        }
        return end_entry();
      case SourceToken::Kind::Other: return read_mark(token);
      default: break;
    }
    if (token.kind == SourceToken::Kind::String && continues_string()) return join_string(token);
    if (starts_statement(token)) end_entry();
    const bool is_word = token.kind == SourceToken::Kind::Word;
    open_.back().group.is_code |= is_word && is_declaration(token.text);
    open_.back().parts.push_back({.kind = is_word ? Literal::Kind::Word : Literal::Kind::String,
                                  .text = token.text,
                                  .value = token.value,
                                  .escapes = token.escapes});
  }

  /// A string follows another, directly or after `+` or Lua's `..`.
  bool continues_string() const {
    const std::vector<Literal>& parts = open_.back().parts;
    return !parts.empty() && parts.back().kind == Literal::Kind::String &&
           (last_.kind == SourceToken::Kind::String || holds("+.\\", last_.text[0]));
  }

  void join_string(const SourceToken& token) {
    Literal& whole = open_.back().parts.back();
    if (whole.items.empty()) whole.items = {whole};
    whole.items.push_back({.kind = Literal::Kind::String,
                           .text = token.text,
                           .value = token.value,
                           .escapes = token.escapes});
    whole.text = from_to(whole.text, token.text);
    whole.value = from_to(whole.value, token.value);
  }

  void read_mark(const SourceToken& token) {
    OpenGroup& inner = open_.back();
    const bool is_assignment =
        token.text == "=" && !holds("=!<>+-*/", before(token)) && !from(token).starts_with("==");
    if (token.text == ";") {
      inner.group.is_code = true;
      end_entry();
    } else if (token.text == ":" || is_assignment) {
      take_key(!is_assignment);
    } else {
      inner.has_operator |= !inner.parts.empty() || token.text != ">";  // `=>` gives a value
    }
  }

  /// In `int boxes[3][2] =` the key is the last name, and in `boxes: Point[] =` the first.
  void take_key(bool is_colon) {
    OpenGroup& inner = open_.back();
    const bool follows_type = !is_colon && inner.has_typed_key && !inner.parts.empty() &&
                              !holds(from_to(inner.key, inner.parts[0].text.substr(0, 0)), '\n');
    std::string_view key = follows_type ? inner.key : std::string_view();
    for (auto part = inner.parts.rbegin(); part != inner.parts.rend() && key.empty(); ++part) {
      const bool is_quoted_index =
          part->items.size() == 1 && part->items[0].kind == Literal::Kind::String;
      if (is_quoted_index) key = part->items[0].value;
      if (!part->is_group()) key = part->value;
    }
    keep_groups(nullptr);
    inner.key = key;
    inner.has_typed_key = is_colon && !key.empty();
  }

  void open(const SourceToken& token) {
    if (std::ssize(open_) > kDeepestLiteral) {
      if (!fault_) fault_ = nested_too_deep(text_, token.text.data() - text_.data());
      too_deep_ = 1;
      return;
    }
    open_.emplace_back().group = {.kind = Literal::Kind::Group, .text = token.text};
  }

  void close(std::string_view bracket) {
    end_entry();
    if (open_.size() == 1) return;
    Literal group = std::move(open_.back().group);
    open_.pop_back();
    group.value = {group.text.data() + 1, bracket.data()};
    group.text = from_to(group.text, bracket);
    compact_numbers(group);
    if (is_wrapper(group)) {
      Literal wrapped = std::move(group.items[0]);
      wrapped.text = group.text;
      group = std::move(wrapped);
    }
    open_.back().parts.push_back(std::move(group));
  }

  /// The part that is an entry's value: in `new int[2] {1, 2}` and in `[1, 2].map(f)`, the list.
  static Literal* value_among(std::vector<Literal>& parts) {
    for (std::size_t index = 0; index < parts.size(); ++index) {
      const bool is_before_group = index + 1 < parts.size() && parts[index + 1].is_group();
      if (parts[index].kind == Literal::Kind::String) return &parts[index];
      if (parts[index].is_group() && !is_before_group) return &parts[index];
    }
    return &parts.back();
  }

  /// Brackets that are no entry's value, such as the body of a function, may hold levels too.
  void keep_groups(const Literal* but) {
    OpenGroup& inner = open_.back();
    for (Literal& part : inner.parts) {
      const bool may_hold_levels = std::ranges::any_of(part.items, &Literal::is_group);
      if (&part != but && may_hold_levels) inner.group.items.push_back(std::move(part));
    }
    inner.parts.clear();
    inner.has_operator = false;
  }

  void end_entry() {
    OpenGroup& inner = open_.back();
    const Literal* taken = nullptr;
    if (!inner.parts.empty()) {
      const std::string_view whole = from_to(inner.parts.front().text, inner.parts.back().text);
      Literal* value = value_among(inner.parts);
      taken = value;
      Literal& item = inner.group.items.emplace_back(std::move(*value));
      item.key = inner.key;
      item.text = whole;
      if (item.kind == Literal::Kind::Word && (inner.parts.size() > 1 || inner.has_operator)) {
        item = {.key = inner.key, .text = whole, .value = whole.substr(0, 0)};
      }
    }
    keep_groups(taken);
    inner.key = {};
    inner.has_typed_key = false;
  }

  std::string_view text_;
  const Syntax& syntax_;
  std::vector<OpenGroup> open_;  ///< the first stands for the whole text
  SourceToken last_;
  std::int64_t too_deep_ = 0;
  std::optional<Error> fault_;
};

}  // namespace

Literals parse_script(std::string_view text, const Syntax& syntax) {
  return ScriptParser(text, syntax).parse();
}

}  // namespace sokoscope
