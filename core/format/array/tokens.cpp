#include "core/format/array/tokens.h"

#include <utf8proc.h>

#include <array>
#include <charconv>
#include <utility>

#include "core/format/lines.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

using TokenKind = SourceToken::Kind;

/// Numbers and names alike, `Tile.Wall` and `Tile::Wall` included.
std::size_t word_size(std::string_view text) {
  std::size_t size = text.size() > 1 && text[0] == '-' && is_digit(text[1]) ? 1 : 0;
  while (size < text.size()) {
    const char c = text[size];
    if (size > 0 && text.substr(size).starts_with("::")) {
      size += 2;
    } else if (is_letter(c) || is_digit(c) || c == '_' || (c == '.' && size > 0)) {
      ++size;
    } else {
      break;
    }
  }
  return size;
}

/// Takes `uXXXX` off the front of `text`; -1 where it starts otherwise.
std::int32_t take_code_unit(std::string_view& text) {
  std::uint16_t code = 0;
  if (text.size() < 5 || text[0] != 'u') return -1;
  if (std::from_chars(&text[1], text.data() + 5, code, 16).ptr != text.data() + 5) return -1;
  text.remove_prefix(5);
  return code;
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
    line_ends += rest_[0] == '\n' || (rest_[0] == '\r' && !rest_.starts_with("\r\n"));
  }
  const bool starts_line = std::exchange(is_first_, false) || line_ends > 0;
  const std::size_t prose = starts_line ? size_of_prose() : 0;
  SourceToken token = prose > 0 ? take(TokenKind::Comment, prose, prose) : take_token();
  token.follows_blank_line = line_ends > 1;
  if (token.kind != TokenKind::Comment) {
    expects_value_ = token.text.size() == 1 && holds("=([{,:", token.text[0]);
  }
  return token;
}

std::size_t SourceTokens::size_of_prose() {
  if (has_comment_blocks_ && rest_.starts_with("Comment:")) {
    const std::size_t end = rest_.find("Comment-End");
    has_comment_blocks_ = end != std::string_view::npos;
    if (has_comment_blocks_) return end;
  }
  for (const std::string_view start : {";", ":: ", "Title:", "Author:", "Collection:"}) {
    if (rest_.starts_with(start)) return std::min(rest_.find_first_of("\r\n"), rest_.size());
  }
  return 0;
}

SourceToken SourceTokens::take_token() {
  if (rest_.empty()) return take(TokenKind::End, 0);
  for (const std::string_view prefix : {"L'", "L\"", "u8\"", "u'", "u\"", "U'", "U\""}) {
    if (rest_.starts_with(prefix)) rest_.remove_prefix(prefix.size() - 1);
  }
  const char c = rest_[0];
  if (holds("{[(", c)) return take(TokenKind::Open, 1);
  if (holds("}])", c)) return take(TokenKind::Close, 1);
  if (c == ',') return take(TokenKind::Comma, 1);
  if (SourceToken token; expects_value_ && take_long_string(token)) return token;
  if (c == '"' || c == '\'') return take_quoted();
  if (rest_.starts_with("//") || (c == '#' && !rest_.starts_with("#define"))) {
    return take(TokenKind::Comment, rest_.find_first_of("\r\n"), c == '#' ? 1 : 2);
  }
  if (rest_.starts_with("/*")) {
    const std::size_t end = rest_.find("*/", 2);
    if (end == std::string_view::npos) return take(TokenKind::Comment, end, 2);
    return take(TokenKind::Comment, end + 2, 2, 2);
  }
  if (const std::size_t size = word_size(rest_); size > 0) return take(TokenKind::Word, size);
  return take(TokenKind::Other, 1);
}

SourceToken SourceTokens::take_quoted() {
  std::size_t at = 1;
  for (; at < rest_.size() && rest_[at] != '\n' && rest_[at] != '\r'; ++at) {
    if (rest_[at] == rest_[0]) return take(TokenKind::String, at + 1, 1, 1);
    if (rest_[at] == '\\') at += rest_.substr(at + 1).starts_with("\r\n") ? 2 : 1;
  }
  return take(TokenKind::Other, at);
}

bool SourceTokens::take_long_string(SourceToken& token) {
  if (!has_long_strings_) return false;
  std::size_t opening = 0;
  std::string closing;
  if (rest_.starts_with(R"(""")") || rest_.starts_with("'''") || rest_[0] == '`') {
    opening = rest_[0] == '`' ? 1 : 3;
    closing = rest_.substr(0, opening);
  } else if (rest_.starts_with("@\"")) {
    opening = 2;
    closing = "\"";
  } else if (rest_.starts_with("R\"") && holds(rest_.substr(0, 19), '(')) {
    opening = rest_.find('(') + 1;
    closing.append(")").append(rest_.substr(2, opening - 3)).append("\"");
  } else {
    return false;
  }
  const std::size_t end = rest_.find(closing, opening);
  has_long_strings_ = end != std::string_view::npos;
  if (has_long_strings_) {
    token = take(TokenKind::String, end + closing.size(), opening, closing.size());
  }
  return has_long_strings_;
}

std::string unescaped(std::string_view literal) {
  std::string text;
  while (!literal.empty()) {
    const char c = literal[0];
    literal.remove_prefix(1);
    if (c != '\\' || literal.empty()) {
      text += c;
    } else if (std::int32_t code = take_code_unit(literal); code >= 0) {
      if (code >= 0xD800 && code < 0xDC00 && literal.starts_with("\\u")) {
        literal.remove_prefix(1);
        code = 0x10000 + ((code & 0x3FF) << 10) + (take_code_unit(literal) & 0x3FF);
      }
      std::array<std::uint8_t, 4> bytes{};
      const auto size =
          utf8proc_encode_char(utf8proc_codepoint_valid(code) ? code : 0xFFFD, bytes.data());
      text.append(bytes.begin(), bytes.begin() + size);
    } else {
      const std::size_t known = std::string_view("ntrbf").find(literal[0]);
      text += known == std::string_view::npos ? literal[0] : "\n\t\r\b\f"[known];
      literal.remove_prefix(1);
    }
  }
  return text;
}

}  // namespace sokoscope
