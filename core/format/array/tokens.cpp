#include "core/format/array/tokens.h"

#include <string>
#include <utility>

#include "core/format/reading/lines.h"
#include "core/text/strings.h"

namespace sokoscope {

/// How one string starts and ends.
struct SourceTokens::Quotes {
  std::size_t opening = 0;  ///< its size, with any prefix
  std::string closing;
  Escapes escapes = Escapes::None;
  bool is_long = true;  ///< it may span lines
};

namespace {

using TokenKind = SourceToken::Kind;

constexpr std::size_t kNowhere = std::string_view::npos;

/// The most `#`, `=` or letters that tell one raw string's quotes from those inside it.
constexpr std::size_t kLongestDelimiter = 16;

bool is_line_end(char c) { return c == '\n' || c == '\r'; }
bool is_word_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

/// NUL past the end.
char character_at(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\0';
}

std::size_t size_of_run(std::string_view text, std::string_view any_of) {
  text = text.substr(0, kLongestDelimiter);
  return std::min(text.find_first_not_of(any_of), text.size());
}

/// Numbers and names alike, `Tile.Wall` and `Tile::Wall` included.
std::size_t word_size(std::string_view text) {
  std::size_t size = text.size() > 1 && text[0] == '-' && is_digit(text[1]) ? 1 : 0;
  while (size < text.size()) {
    const char c = text[size];
    const bool groups_digits =
        c == '\'' && is_digit(text[0]) && is_digit(character_at(text, size + 1));
    if (size > 0 && text.substr(size).starts_with("::")) {
      size += 2;
    } else if (is_word_character(c) || (c == '.' && size > 0) || groups_digits) {
      ++size;
    } else {
      break;
    }
  }
  return size;
}

/// What may stand before a string's quotes, as in `u8"`, `rb'`, `$@"` and `r#"`.
std::string_view string_prefix(std::string_view text) {
  constexpr std::size_t kMostLetters = 3;
  if (!holds("LuUbBfFrR@$#", text[0])) return {};
  const std::size_t letters = size_of_run(text.substr(0, kMostLetters), "Lu8UbBfFrR@$");
  const std::size_t size = letters + size_of_run(text.substr(letters), "#");
  const char quote = character_at(text, size);
  return text.substr(0, quote == '"' || (quote == '\'' && size == letters) ? size : 0);
}

/// Of Lua's `[[` or `[==[` at the start of `text`; 0 where there is none.
std::size_t long_bracket_size(std::string_view text) {
  if (!text.starts_with('[')) return 0;
  const std::size_t second = 1 + size_of_run(text.substr(1), "=");
  return character_at(text, second) == '[' ? second + 1 : 0;
}

std::string closing_long_bracket(std::size_t size) {
  return std::string(size, '=').replace(0, 1, "]").replace(size - 1, 1, "]");
}

/// A line of walls, and below it a row with no quote before it.
bool starts_with_bare_rows(std::string_view text) {
  const std::size_t end = text.find_first_not_of("# ");
  if (end == kNowhere || !is_line_end(text[end]) || !holds(text.substr(0, end), '#')) return false;
  return character_at(text, text.find_first_not_of(" \r\n", end)) == '#';
}

/// What follows the `#` of a preprocessor's line, as far as it is of interest.
std::string_view directive_of(std::string_view line) {
  line = trimmed(line.substr(0, line.find_first_of("\r\n/")));
  return line.starts_with('#') ? trimmed(line.substr(1)) : std::string_view();
}

/// From the `#if 0` that `text` starts with to the end of its `#else` or `#endif`.
std::size_t size_of_disabled_code(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view directive = directive_of(text.substr(at));
    depth += directive.starts_with("if") - directive.starts_with("endif");
    at = std::min(text.find_first_of("\r\n", at), text.size());
    if (depth == 0 || (depth == 1 && directive.starts_with("el"))) return at;
  }
  return text.size();
}

}  // namespace

SourceToken SourceTokens::take(TokenKind kind, std::size_t size, std::size_t opening,
                               std::size_t closing) {
  const std::string_view text = rest_.substr(0, size);
  rest_.remove_prefix(text.size());
  return {kind, text, text.substr(opening, text.size() - opening - closing)};
}

SourceToken SourceTokens::next() {
  rest_ = without_byte_order_marks(rest_);
  int line_ends = 0;
  for (; !rest_.empty() && is_white(rest_[0]); rest_.remove_prefix(1)) {
    line_ends += is_line_end(rest_[0]) && !rest_.starts_with("\r\n");
  }
  starts_line_ = std::exchange(is_first_, false) || line_ends > 0;
  line_has_patterns_ |= starts_line_;
  SourceToken token = take_token();
  token.follows_blank_line = line_ends > 1;
  depth_ += (token.kind == TokenKind::Open) - (token.kind == TokenKind::Close);
  if (token.kind != TokenKind::Comment) last_ = token;
  return token;
}

SourceToken SourceTokens::take_token() {
  if (rest_.empty()) return take(TokenKind::End, 0);
  const char c = rest_[0];
  if (c == ',') return take(TokenKind::Comma, 1);
  if (is_digit(c)) return take(TokenKind::Word, word_size(rest_));
  if (const auto prose = take_prose()) return *prose;
  if (const auto comment = take_comment()) return *comment;
  if (const auto string = take_string()) return *string;
  if (holds("{[(", c)) return take(TokenKind::Open, 1);
  if (holds("}])", c)) return take(TokenKind::Close, 1);
  if (const std::size_t size = word_size(rest_); size > 0) return take(TokenKind::Word, size);
  return take(TokenKind::Other, c == '/' ? size_of_pattern() : 1);
}

bool SourceTokens::expects_value() const {
  return last_.text == "return" || (last_.text.size() == 1 && holds("=([{,:", last_.text[0]));
}

/// The title or notes of a text pack: an array that is quoted in them is no level.
std::optional<SourceToken> SourceTokens::take_prose() {
  if (!starts_line_ || syntax_.is_known()) return std::nullopt;
  if (has_comment_blocks_ && rest_.starts_with("Comment:")) {
    const std::size_t end = rest_.find("Comment-End");
    has_comment_blocks_ = end != kNowhere;
    if (has_comment_blocks_) return take(TokenKind::Comment, end, end);
  }
  for (const std::string_view start : {";", ":: ", "Title:", "Author:", "Collection:"}) {
    if (!rest_.starts_with(start)) continue;
    const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
    return take(TokenKind::Comment, end, end);
  }
  return std::nullopt;
}

std::optional<SourceToken> SourceTokens::take_comment() {
  if (rest_[0] == '#') return take_hash_comment();
  if (rest_.starts_with("--")) return take_dash_comment();
  if (syntax_.line_comment != "//") return std::nullopt;
  if (rest_.starts_with("//")) return take_line_comment(2);
  if (rest_.starts_with("/*")) return take_block_comment();
  return std::nullopt;
}

std::optional<SourceToken> SourceTokens::take_hash_comment() {
  if (syntax_.line_comment == "#") return take_line_comment(1);
  const bool may_be_directive = !syntax_.is_known() || syntax_.has_preprocessor;
  if (starts_line_ && may_be_directive) {
    const std::string_view directive = directive_of(rest_);
    if (directive == "if 0" || directive == "if false") {
      return take(TokenKind::Comment, size_of_disabled_code(rest_));
    }
  }
  if (rest_.starts_with("#define")) return std::nullopt;
  if (!syntax_.is_known()) return take_line_comment(1);
  // Otherwise it is code, as in `#levels`, `#[derive]` and `#"text"#`.
  const char next = character_at(rest_, 1);
  const bool is_code = !string_prefix(rest_).empty() ||
                       (!syntax_.has_preprocessor && (is_word_character(next) || next == '['));
  if (!starts_line_ || is_code) return std::nullopt;
  return take_line_comment(1);
}

std::optional<SourceToken> SourceTokens::take_dash_comment() {
  if (syntax_.line_comment != "--") {
    const bool may_decrement =
        is_word_character(character_at(rest_, 2)) ||
        (last_.kind != TokenKind::Comma && last_.text.end() == rest_.begin());
    const bool ends_markup_comment = rest_.starts_with("-->");
    if (syntax_.is_known() || ends_markup_comment || (may_decrement && !starts_line_))
      return std::nullopt;
  }
  const std::size_t bracket = long_bracket_size(rest_.substr(2));
  if (bracket == 0) return take_line_comment(2);
  const std::size_t end = rest_.find(closing_long_bracket(bracket));
  if (end == kNowhere) return take(TokenKind::Comment, end, 2 + bracket);
  return take(TokenKind::Comment, end + bracket, 2 + bracket, bracket);
}

SourceToken SourceTokens::take_line_comment(std::size_t opening) {
  return take(TokenKind::Comment, rest_.find_first_of("\r\n"), opening);
}

SourceToken SourceTokens::take_block_comment() {
  int depth = 1;
  for (std::size_t at = 2; at < rest_.size(); ++at) {
    const std::string_view mark = rest_.substr(at, 2);
    if (mark != "*/" && (mark != "/*" || !syntax_.nests_comments)) continue;
    depth += mark == "*/" ? -1 : 1;
    if (depth == 0) return take(TokenKind::Comment, at + 2, 2, 2);
    ++at;
  }
  return take(TokenKind::Comment, kNowhere, 2);
}

std::optional<SourceToken> SourceTokens::take_string() {
  // Lua has no prefixes, and its `#` is an operator.
  std::string_view prefix = syntax_.escapes == Escapes::Lua ? "" : string_prefix(rest_);
  if (!prefix.empty() && prefix.find_first_of("rR@#") == kNowhere) {
    rest_.remove_prefix(std::exchange(prefix, {}).size());  // it says nothing about the text
  }
  std::optional<Quotes> quotes = rest_[0] == '[' ? long_brackets() : opening_quotes(prefix);
  if (!quotes) return std::nullopt;
  const std::size_t end = find_closing(*quotes);
  if (!rest_.substr(end).starts_with(quotes->closing)) {
    if (!quotes->is_long) return take(TokenKind::Other, end);
    has_long_strings_ = false;
    if (!syntax_.is_known()) return take_string();
    quotes->closing.clear();  // the file is cut short, but its rows are still there to be judged
  }
  const bool is_docstring = syntax_.escapes == Escapes::Python && quotes->closing.size() == 3 &&
                            starts_line_ && depth_ == 0 && last_.text != "\\";
  SourceToken token = take(is_docstring ? TokenKind::Comment : TokenKind::String,
                           end + quotes->closing.size(), quotes->opening, quotes->closing.size());
  token.escapes = quotes->escapes;
  return token;
}

std::optional<SourceTokens::Quotes> SourceTokens::opening_quotes(std::string_view prefix) const {
  const std::string_view text = rest_.substr(prefix.size());
  const char quote = text[0];
  if (!holds("\"'`", quote)) return std::nullopt;
  const bool is_rust = syntax_.escapes == Escapes::Rust;
  const bool names_lifetime = quote == '\'' && is_word_character(character_at(text, 1)) &&
                              character_at(text, 2) != '\'' && (is_rust || last_.text == "&");
  if (names_lifetime) return std::nullopt;

  const bool is_raw = prefix.find_first_of("rR#") != kNowhere || last_.text == "String.raw";
  Quotes quotes{prefix.size() + 1, {quote}, is_raw ? Escapes::None : syntax_.escapes};
  const Escapes in_block = syntax_.has_raw_blocks ? Escapes::None : quotes.escapes;
  const std::size_t count = size_of_run(text, {&quote, 1});
  const std::size_t parenthesis = text.substr(0, kLongestDelimiter + 2).find('(');
  const bool follows_tag = last_.kind == TokenKind::Word && last_.text.end() == rest_.begin();
  const bool may_be_long =
      syntax_.is_known() || (has_long_strings_ && (expects_value() || (follows_tag && count == 1)));
  if (!may_be_long) {
    if (quote == '`') return std::nullopt;
    quotes.is_long = false;
  } else if (quote == '`') {
    quotes.escapes = in_block;
  } else if (holds(prefix, '@')) {
    quotes.escapes = Escapes::DoubledQuotes;
  } else if (prefix.ends_with('R') && parenthesis != kNowhere && syntax_.line_comment == "//") {
    quotes.opening += parenthesis;
    quotes.closing = std::string(")").append(text.substr(1, parenthesis - 1)) + quote;
  } else if (count >= 3 && !is_rust) {
    // Only C# opens with more than three, so that three may stand inside.
    const std::size_t size = syntax_.has_raw_blocks && syntax_.has_preprocessor ? count : 3;
    quotes = {prefix.size() + size, std::string(size, quote), in_block};
  } else {
    const bool opens_block =
        !syntax_.is_known() && expects_value() && is_line_end(character_at(text, 1));
    quotes.is_long =
        (!syntax_.is_known() && starts_with_bare_rows(text.substr(1))) ||
        (quote == '"' && (opens_block || holds(prefix, '#') || syntax_.has_multiline_quotes));
  }
  quotes.closing.append(std::ranges::count(prefix, '#'), '#');
  return quotes;
}

std::optional<SourceTokens::Quotes> SourceTokens::long_brackets() const {
  const std::size_t size = long_bracket_size(rest_);
  if (size == 0) return std::nullopt;
  if (syntax_.escapes != Escapes::Lua) {
    // In other languages it is a list of lists, which holds commas or quotes.
    if (syntax_.is_known() || !has_long_strings_ || !expects_value()) return std::nullopt;
    const std::size_t mark = rest_.find_first_of(",'\"[]", size);
    const bool is_plain_text =
        mark != kNowhere && rest_[mark] == ']' && character_at(rest_, mark + size - 1) == ']';
    if (!is_plain_text || !is_line_end(character_at(rest_, size))) return std::nullopt;
  }
  return Quotes{size, closing_long_bracket(size)};
}

/// Where the string is never closed: the end of the text, or of the line for one that is not long.
std::size_t SourceTokens::find_closing(const Quotes& quotes) const {
  const bool has_expressions = syntax_.has_templates && quotes.closing == "`";
  const bool has_backslashes =
      starts_escape('\\', quotes.escapes) || syntax_.escapes == Escapes::Python;
  int braces = 0;
  for (std::size_t at = quotes.opening; at < rest_.size(); ++at) {
    const char c = rest_[at];
    if (c == '\\' && has_backslashes) {
      std::string_view after = rest_.substr(at);
      std::string plain;
      take_unescaped(after, syntax_.escapes, plain);
      at = rest_.size() - after.size() - 1;
    } else if (quotes.escapes == Escapes::DoubledQuotes && rest_.substr(at, 2) == "\"\"") {
      ++at;
    } else if (has_expressions && (braces > 0 || (c == '{' && rest_[at - 1] == '$'))) {
      braces += (c == '{') - (c == '}');
    } else if (c == quotes.closing[0] ? rest_.substr(at).starts_with(quotes.closing)
                                      : !quotes.is_long && is_line_end(c)) {
      return at;
    }
  }
  return rest_.size();
}

/// Of the regular expression that starts here, whose quotes open no string; 1 for any other slash.
std::size_t SourceTokens::size_of_pattern() {
  const bool follows_operator = last_.text.size() == 1 && holds("!&|?;>", last_.text[0]);
  if (!syntax_.has_templates || !line_has_patterns_ || !(expects_value() || follows_operator)) {
    return 1;
  }
  bool is_in_class = false;
  for (std::size_t at = 1; at < rest_.size() && !is_line_end(rest_[at]); ++at) {
    if (rest_[at] == '/' && !is_in_class) return at + 1;
    is_in_class = rest_[at] == '[' || (is_in_class && rest_[at] != ']');
    at += rest_[at] == '\\';
  }
  line_has_patterns_ = false;
  return 1;
}

}  // namespace sokoscope
