#include "core/format/why_empty.h"

#include <fmt/core.h>

#include <set>

#include "core/format/array/arrays.h"
#include "core/format/text/line_look.h"
#include "core/format/text/reader.h"
#include "core/model/limits.h"

namespace sokoscope {
namespace {

/// Where the text holds a grid of whole numbers.
std::optional<Place> place_of_number_grid(const Lines& lines, const Syntax& syntax) {
  const Alphabet numbers = Alphabet::of_any_numbers();
  Pack probe = read_arrays(lines.text(), numbers, syntax);
  if (probe.levels.empty() && !syntax.is_known()) probe = read_text_pack(lines, numbers);
  if (probe.levels.empty()) return std::nullopt;
  return probe.levels[0].source.corner;
}

/// Three lines together that are made of the same few characters.
bool are_foreign_rows(const Lines& lines, int first) {
  std::set<std::string_view> characters;
  for (int line = first; line < first + 3; ++line) {
    std::string_view rest = trimmed(lines[line]);
    if (rest.size() < 3 || rest.size() > 4 * kMaxSide) return false;
    for (; !rest.empty() && characters.size() <= 8;
         rest.remove_prefix(first_character(rest).size())) {
      characters.insert(first_character(rest));
    }
    if (characters.size() > 8) return false;
  }
  return characters.size() >= 4;
}

Error why_no_levels(const Lines& lines, const Pack& pack) {
  if (trimmed(lines.text()).empty()) return {"the file is empty", {1, 1}};
  const Legend usual;
  const Alphabet alphabet(usual);
  for (int line = 0; line < lines.size() && pack.doubts.size() <= 1; ++line) {
    if (!LineLook::of(lines[line], '\0', alphabet).holds_whole_board()) continue;
    return {"this line looks like a whole board whose line breaks were lost",
            {line + 1, 1},
            {},
            ErrorKind::UnreadBoard};
  }
  const auto is_of_usual_symbols = [&](const Error& doubt) {
    return holds(lines[doubt.place.line - 1], '#');
  };
  if (!pack.doubts.empty() && is_of_usual_symbols(pack.doubts[0])) return pack.doubts[0];
  for (int line = 0; line + 3 <= std::min(lines.size(), 1000); ++line) {
    if (!are_foreign_rows(lines, line)) continue;
    return {"no board is in the usual symbols", {line + 1, 1}, {}, ErrorKind::ForeignSymbols};
  }
  if (!pack.doubts.empty()) return pack.doubts[0];
  return {"there is no board in this file", {1, 1}};
}

}  // namespace

Error why_empty(std::string_view text, const Pack& pack, const Legend& legend) {
  const Lines lines(text);
  const Syntax& syntax = syntax_of(text, pack.options.file_name);
  if (const std::optional<Place> place = place_of_number_grid(lines, syntax)) {
    return {fmt::format("this is a number grid{}",
                        legend.empty() ? "" : " that the legend does not fit"),
            *place,
            {},
            ErrorKind::NeedsLegend};
  }
  return why_no_levels(lines, pack);
}

}  // namespace sokoscope
