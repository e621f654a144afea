#include "core/format/array/cells.h"

#include <algorithm>

#include "core/format/array/tokens.h"

namespace sokoscope {

std::vector<SourceCell> cells_of_row(std::string_view row, const Syntax& syntax) {
  using Kind = SourceToken::Kind;
  const auto is_value = [](const SourceToken& token) {
    return token.kind == Kind::Word || token.kind == Kind::String;
  };
  std::vector<SourceCell> cells;
  std::vector<SourceToken> element;  // what has come since the last comma
  int depth = 0;
  SourceTokens tokens(row, syntax);
  for (SourceToken token = tokens.next();; token = tokens.next()) {
    if (token.kind == Kind::Comment) continue;
    if (token.kind != Kind::End && (token.kind != Kind::Comma || depth != 0)) {
      depth += (token.kind == Kind::Open) - (token.kind == Kind::Close);
      element.push_back(token);
      continue;
    }
    if (element.size() == 3 && element[0].kind == Kind::Open && is_value(element[1])) {
      element = {element[1]};
    }
    if (!std::ranges::all_of(element, is_value)) {
      const std::string_view whole = from_to(element[0].text, element.back().text);
      cells.push_back({whole, whole});
    } else if (element.empty() && token.kind == Kind::Comma) {
      cells.push_back({token.text.substr(0, 0), token.text.substr(0, 0)});
    } else {
      for (const SourceToken& each : element)
        cells.push_back({each.text, each.value, each.escapes});
    }
    if (token.kind == Kind::End) return cells;
    element.clear();
  }
}

}  // namespace sokoscope
