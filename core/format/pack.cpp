#include "core/format/pack.h"

#include <fmt/core.h>

#include <set>

#include "core/format/array/arrays.h"
#include "core/format/slc.h"
#include "core/format/text/prose.h"
#include "core/format/text/reader.h"
#include "core/format/text/rows.h"
#include "core/format/write.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

/// Whether the text is a `.way`; an error for one of a version that is not ours.
Result<bool> is_way(const Lines& lines) {
  int line = 0;
  while (line < lines.size() && trimmed(lines[line]).empty()) ++line;
  const auto version = line < lines.size() ? way_version_of(lines[line]) : std::nullopt;
  if (!version) return false;
  if (*version == std::to_string(kWayVersion)) return true;
  return Error{fmt::format("this is a .way of version {}, and this program reads version {}",
                           shortened(*version, 20), kWayVersion),
               {line + 1, 1}};
}

std::ptrdiff_t levels_with_a_player(const Pack& pack) {
  return std::ranges::count_if(pack.levels,
                               [](const Level& level) { return level.grid.count(kPlayer) > 0; });
}

/// Source code can hold what reads as a text board, such as a banner of `#` or a level in a
/// comment.
Pack read_text_or_arrays(const Lines& lines, const Alphabet& alphabet) {
  Pack text = read_text_pack(lines, alphabet);
  if (std::ranges::none_of("{[\"'`", [&](char c) { return c != 0 && holds(lines.text(), c); })) {
    return text;
  }
  Pack arrays = read_arrays(lines.text(), alphabet);
  arrays.format = PackFormat::Array;
  if (arrays.levels.empty() || levels_with_a_player(arrays) < levels_with_a_player(text)) {
    return text;
  }
  return arrays;
}

/// Where the text holds a grid of whole numbers.
std::optional<Place> place_of_number_grid(const Lines& lines) {
  const Pack probe = read_text_or_arrays(lines, Alphabet::of_any_numbers());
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
  for (int line = 0; line < lines.size(); ++line) {
    const RowTally tally = tally_row(lines[line], alphabet);
    if (tally.walls >= 8 && tally.players > 0 && (tally.seen & kBox) && pack.doubts.size() <= 1) {
      return {"this line looks like a whole board whose line breaks were lost", {line + 1, 1}};
    }
  }
  if (!pack.doubts.empty()) return pack.doubts[0];
  for (int line = 0; line + 3 <= std::min(lines.size(), 1000); ++line) {
    if (!are_foreign_rows(lines, line)) continue;
    return {"no board is in the usual symbols; name others as in --legend wall=X,box=o",
            {line + 1, 1}};
  }
  return {"there is no board in this file", {1, 1}};
}

Result<Pack> read_any_format(std::string_view text, const Legend& legend) {
  if (looks_like_xml(text)) {
    Result<Pack> pack = read_slc(text, Alphabet(legend));
    if (!pack) return pack;
    pack->format = PackFormat::Slc;
    pack->legend = legend;
    if (pack->levels.empty()) pack->why_empty = {"the XML holds no Level element", {1, 1}};
    return pack;
  }
  const Lines lines(text);
  const Result<bool> way = is_way(lines);
  if (!way) return way.error();
  const Legend usual;
  Pack pack;
  if (*way) {
    pack = read_text_pack(lines, Alphabet(usual));
    pack.format = PackFormat::Way;
  } else if (!legend.empty()) {
    pack = read_text_or_arrays(lines, Alphabet(legend));
    pack.legend = legend;
  }
  // One legend may serve a folder in which only some files need it.
  if (!*way && pack.levels.empty()) pack = read_text_or_arrays(lines, Alphabet(usual));
  if (!pack.levels.empty()) return pack;

  if (std::optional<MoveList> moves = read_moves_only(lines)) {
    pack.format = PackFormat::MovesOnly;
    pack.moves = std::move(*moves);
    pack.why_empty = {"the file holds only moves, and no board", pack.moves.place};
    return pack;
  }
  if (const std::optional<Place> place = place_of_number_grid(lines)) {
    return Error{
        fmt::format("this is a number grid{}; say what its numbers mean, as in --legend {}",
                    legend.empty() ? "" : " that the legend does not fit", kExampleLegend),
        *place,
        {},
        ErrorKind::NeedsLegend};
  }
  pack.why_empty = why_no_levels(lines, pack);
  return pack;
}

}  // namespace

Result<Pack> read_pack(std::string text, const ReadOptions& options) {
  if (text.size() > 3 * kMaxFileBytes) {  // as UTF-8, which can take three bytes for one
    return Error{.message = "the text is past the limit of 256 MiB", .kind = ErrorKind::OverLimit};
  }
  Result<Pack> pack = read_any_format(text, options.legend);
  if (!pack) return pack;
  pack->text = std::move(text);
  for (int index = 0; index < std::ssize(pack->levels); ++index) {
    pack->levels[index].source.index = index;
  }
  return pack;
}

}  // namespace sokoscope
