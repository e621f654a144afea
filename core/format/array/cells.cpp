#include "core/format/array/cells.h"

#include "core/format/array/tokens.h"

namespace sokoscope {

std::vector<SourceCell> cells_of_row(std::string_view row) {
  using Kind = SourceToken::Kind;
  std::vector<SourceCell> cells;
  std::size_t element = 0;  // the first cell after the last comma
  bool is_plain = true;
  int depth = 0;
  SourceTokens tokens(row);
  for (SourceToken token = tokens.next(); token.kind != Kind::End; token = tokens.next()) {
    if (token.kind == Kind::Comment) continue;
    if (token.kind == Kind::Comma && depth == 0) {
      if (cells.size() == element)
        cells.push_back({token.text.substr(0, 0), token.text.substr(0, 0)});
      element = cells.size();
      is_plain = true;
      continue;
    }
    depth += (token.kind == Kind::Open) - (token.kind == Kind::Close);
    is_plain &= token.kind == Kind::Word || token.kind == Kind::String;
    cells.push_back({token.text, token.value});
    if (is_plain) continue;
    const std::string_view whole = from_to(cells[element].text, token.text);
    cells.resize(element + 1);
    cells.back() = {whole, whole};
  }
  return cells;
}

}  // namespace sokoscope
