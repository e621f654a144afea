#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sokoscope {

/// A token of source code or JSON, as far as languages agree on it. Views are into the text.
struct SourceToken {
  enum class Kind : std::uint8_t { End, Open, Close, Comma, String, Word, Comment, Other };

  Kind kind = Kind::End;
  std::string_view text;
  std::string_view value;  ///< without quotes or comment marks; escapes are left as they are
  bool follows_blank_line = false;
};

class SourceTokens {
 public:
  explicit SourceTokens(std::string_view text) : rest_(text) {}

  SourceToken next();

 private:
  SourceToken take(SourceToken::Kind kind, std::size_t size, std::size_t opening = 0,
                   std::size_t closing = 0);

  /// Of the text pack's title or notes that start here, if any: an array quoted in them is no
  /// level.
  std::size_t size_of_prose();
  SourceToken take_token();
  SourceToken take_quoted();
  bool take_long_string(SourceToken& token);

  std::string_view rest_;
  bool is_first_ = true;
  bool has_comment_blocks_ = true;  ///< until one is never closed
  bool expects_value_ = false;
  bool has_long_strings_ = true;  ///< until one is never closed
};

/// The value of a JSON or C string.
std::string unescaped(std::string_view literal);

}  // namespace sokoscope
