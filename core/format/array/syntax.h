#pragma once

#include <string_view>

#include "core/text/escapes.h"

namespace sokoscope {

/// How a language writes strings and comments, where languages differ.
struct Syntax {
  std::string_view extensions;
  std::string_view line_comment = "//";  ///< `/* */` goes with `//`, and `--[[ ]]` with `--`
  Escapes escapes = Escapes::C;
  bool nests_comments = false;
  bool has_preprocessor = false;
  bool has_templates = false;  ///< JavaScript's `${}` between backticks, and its `/patterns/`
  bool has_multiline_quotes = false;  ///< a plain "string" may span lines
  bool has_raw_blocks = false;        ///< triple quotes and backticks know no escapes

  bool is_known() const { return !extensions.empty(); }
};

/// For a text in no known language, which may as well be prose. The strings and comments of every
/// language count, but only where they can hardly be anything else.
inline constexpr Syntax kAnySyntax{};

/// By the extension of `file_name`. It is kAnySyntax where that is of no language, and where `text`
/// is no code, as a text pack under the wrong name is not.
const Syntax& syntax_of(std::string_view text, std::string_view file_name);

}  // namespace sokoscope
