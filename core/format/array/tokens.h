#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/format/array/syntax.h"

namespace sokoscope {

/// A token of source code or JSON, as far as languages agree on it. Views are into the text.
struct SourceToken {
  enum class Kind : std::uint8_t { End, Open, Close, Comma, String, Word, Comment, Other };

  Kind kind = Kind::End;
  std::string_view text;
  std::string_view value;  ///< without quotes or comment marks; escapes are left as they are
  Escapes escapes = Escapes::None;
  bool follows_blank_line = false;
};

/// The one place that knows where a string or a comment starts and ends. A preprocessor's lines,
/// what `#if 0` turns off and Python's docstrings are comments too.
class SourceTokens {
 public:
  /// `text` and `syntax` must outlive this.
  explicit SourceTokens(std::string_view text, const Syntax& syntax = kAnySyntax)
      : rest_(text), syntax_(syntax) {}

  SourceToken next();

 private:
  struct Quotes;

  SourceToken take(SourceToken::Kind kind, std::size_t size, std::size_t opening = 0,
                   std::size_t closing = 0);
  SourceToken take_token();
  bool expects_value() const;

  std::optional<SourceToken> take_prose();
  std::optional<SourceToken> take_comment();
  std::optional<SourceToken> take_hash_comment();
  std::optional<SourceToken> take_dash_comment();
  SourceToken take_line_comment(std::size_t opening);
  SourceToken take_block_comment();

  std::optional<SourceToken> take_string();
  std::optional<Quotes> opening_quotes(std::string_view prefix) const;
  std::optional<Quotes> long_brackets() const;
  std::size_t find_closing(const Quotes& quotes) const;
  std::size_t size_of_pattern();

  std::string_view rest_;
  const Syntax& syntax_;
  SourceToken last_;  ///< that is no comment
  int depth_ = 0;     ///< of brackets
  bool starts_line_ = false;
  bool is_first_ = true;

  // Each holds until one is never closed, so that the text is searched for an end only once.
  bool has_comment_blocks_ = true;
  bool has_long_strings_ = true;
  bool line_has_patterns_ = true;
};

}  // namespace sokoscope
