#include "core/format/reading/why_empty.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "core/format/array/arrays.h"
#include "core/format/text/reader.h"
#include "core/format/text/row_evidence.h"
#include "core/format/text/value_grids.h"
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

/// Three lines together that are made of the same few characters, one of which, as wall or floor
/// would, makes up two fifths of them.
bool are_foreign_rows(const Lines& lines, int first) {
  constexpr std::size_t kFewestCharacters = 4;
  constexpr std::size_t kMostCharacters = 8;
  std::map<std::string_view, int> counts;
  int total = 0;
  int most = 0;
  for (int line = first; line < first + 3; ++line) {
    std::string_view rest = trimmed(lines[line]);
    if (rest.size() < 3 || rest.size() > 4 * kMaxSide) return false;
    for (; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
      most = std::max(most, ++counts[first_character(rest)]);
      ++total;
      if (counts.size() > kMostCharacters) return false;
    }
  }
  return counts.size() >= kFewestCharacters && 5 * most >= 2 * total;
}

/// Every second line is empty, and the others make a grid.
bool is_double_spaced_board(const Lines& lines) {
  std::vector<std::string_view> rows;
  for (int line = 0; line < std::min(lines.size(), 2 * kMaxSide); ++line) {
    if (trimmed(lines[line]).empty()) continue;
    if (line > 0 && !trimmed(lines[line - 1]).empty()) return false;
    rows.push_back(lines[line]);
  }
  ValueGrids grids;
  grids.add_lines(rows);
  return !std::move(grids).finish().levels.empty();
}

Error why_no_levels(const Lines& lines, const Pack& pack, const Syntax& syntax) {
  if (trimmed(lines.text()).empty()) return {"the file is empty", {1, 1}};
  if (is_double_spaced_board(lines)) {
    return {"the rows have empty lines between them, and an empty line ends a board",
            {1, 1},
            {},
            ErrorKind::UnreadBoard};
  }
  const Legend usual;
  const Alphabet alphabet(usual);
  for (int line = 0; line < lines.size() && pack.unread.size() <= 1; ++line) {
    if (!RowEvidence::of(lines[line], alphabet).holds_whole_board()) continue;
    return {"this line looks like a whole board whose line breaks were lost",
            {line + 1, 1},
            {},
            ErrorKind::UnreadBoard};
  }
  const auto is_of_usual_symbols = [&](const Error& doubt) {
    return holds(lines[doubt.place.line - 1], '#');
  };
  if (!pack.unread.empty() && is_of_usual_symbols(pack.unread[0])) return pack.unread[0];
  for (int line = 0; line + 3 <= std::min(lines.size(), 1000); ++line) {
    const bool is_comment =
        syntax.is_known() && trimmed(lines[line]).starts_with(syntax.line_comment);
    if (is_comment || !are_foreign_rows(lines, line)) continue;
    return {"no board is in the usual symbols", {line + 1, 1}, {}, ErrorKind::ForeignSymbols};
  }
  if (!pack.unread.empty()) return pack.unread[0];
  return {"there is no board in this file", {1, 1}};
}

}  // namespace

std::optional<Error> why_only_data(std::string_view text) {
  constexpr std::size_t kSmallest = 1 << 20;
  constexpr std::size_t kMostValues = 256;
  constexpr std::size_t kMostInRow = 2 * kMaxSide * kMaxSide;
  const std::size_t list = text.substr(0, text.size() / 10).find('[');
  if (text.size() < kSmallest || list == std::string_view::npos) return std::nullopt;
  const auto is_of_number = [](char c) {
    return is_digit(c) || c == '.' || c == '-' || c == '+' || c == 'e' || c == 'E';
  };
  std::set<std::string_view> values;
  std::size_t in_row = 0;
  bool is_data = false;
  std::size_t at = list;
  while (at < text.size()) {
    const std::size_t begin = at;
    while (at < text.size() && is_of_number(text[at])) ++at;
    if (at > begin) {
      if (!is_data) values.insert(text.substr(begin, at - begin));
      is_data |= ++in_row > kMostInRow || values.size() > kMostValues;
      continue;
    }
    if (text[at] == '[' || text[at] == ']') {
      in_row = 0;
    } else if (text[at] != ',' && !is_white(text[at])) {
      break;
    }
    ++at;
  }
  if (!is_data || (at - list) * 10 < text.size() * 9) return std::nullopt;
  return Error{"this is a list of more numbers, or more different ones, than a board has",
               PlaceFinder(text).at(list)};
}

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
  return why_no_levels(lines, pack, syntax);
}

}  // namespace sokoscope
