#include "core/format/array/syntax.h"

#include <array>

#include "core/format/array/tokens.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::array kSyntaxes{
    Syntax{.extensions = ".c .h .cc .cpp .cxx .hh .hpp .ino", .has_preprocessor = true},
    Syntax{.extensions = ".cs", .has_preprocessor = true, .has_raw_blocks = true},
    Syntax{.extensions = ".java .json"},
    Syntax{.extensions = ".js .jsx .mjs .cjs .ts .tsx", .has_templates = true},
    Syntax{.extensions = ".py", .line_comment = "#", .escapes = Escapes::Python},
    Syntax{.extensions = ".gd",
           .line_comment = "#",
           .escapes = Escapes::Python,
           .has_multiline_quotes = true},
    Syntax{.extensions = ".rb .coffee", .line_comment = "#", .has_multiline_quotes = true},
    Syntax{.extensions = ".lua", .line_comment = "--", .escapes = Escapes::Lua},
    Syntax{.extensions = ".rs",
           .escapes = Escapes::Rust,
           .nests_comments = true,
           .has_multiline_quotes = true},
    Syntax{.extensions = ".go", .has_raw_blocks = true},
    Syntax{.extensions = ".kt", .nests_comments = true, .has_raw_blocks = true},
    Syntax{.extensions = ".swift", .nests_comments = true, .has_preprocessor = true},
};

/// A string or a bracket is assigned, returned, or put into a bracket.
bool is_code(std::string_view text, const Syntax& syntax) {
  using Kind = SourceToken::Kind;
  SourceTokens tokens(text, syntax);
  bool expects_value = false;
  for (SourceToken token = tokens.next(); token.kind != Kind::End; token = tokens.next()) {
    if (token.kind == Kind::Comment) continue;
    if (expects_value && (token.kind == Kind::String || token.kind == Kind::Open)) return true;
    expects_value = token.kind == Kind::Open || token.text == "=" || token.text == "return";
  }
  return false;
}

}  // namespace

const Syntax& syntax_of(std::string_view text, std::string_view file_name) {
  std::string name = lower_case(file_name);
  if (name.ends_with(".gz")) name.erase(name.rfind('.'));
  // The tokens know neither Ruby's heredocs nor its lists of words.
  const auto has = [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; };
  if (name.ends_with(".rb") &&
      (has("<<~") || has("<<-") || has("= <<") || has("%w") || has("__END__")))
    return kAnySyntax;
  for (const Syntax& syntax : kSyntaxes) {
    for (const std::string_view extension : split(syntax.extensions, ' ')) {
      if (name.ends_with(extension)) return is_code(text, syntax) ? syntax : kAnySyntax;
    }
  }
  return kAnySyntax;
}

}  // namespace sokoscope
