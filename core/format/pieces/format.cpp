#include <numeric>
#include <set>

#include "core/format/array/arrays.h"
#include "core/format/layers/unmodelled.h"
#include "core/format/literal/level_keys.h"
#include "core/format/literal/other_keys.h"
#include "core/format/pieces/arrangement.h"
#include "core/format/pieces/flat.h"
#include "core/format/pieces/pieces.h"
#include "core/format/reading/unread.h"
#include "core/format/saving/level_list.h"
#include "core/format/text/game_lines.h"
#include "core/model/limits.h"

namespace sokoscope {
namespace {

Recognition recognise_pieces(std::string_view text, const ReadOptions& options) {
  const bool may_have_keys =
      (holds(text, '[') || holds(text, '{')) && (holds(text, ':') || holds(text, '='));
  if (!may_have_keys || trimmed(text).starts_with("<?xml")) return Recognition::No;
  const Literals file = parse_literals(text, options.file_name);
  const FoundLevels found = find_levels(file.root, options.legend);
  return std::ranges::any_of(found.levels, &FoundLevel::is_sure) ? Recognition::Certain
                                                                 : Recognition::No;
}

/// The text with spaces in the place of all that `found` accounts for. Lines and columns stay.
std::string without_levels(const FoundLevels& found, const PlaceIndex& places) {
  std::string rest(places.text());
  const auto blank = [&](std::string_view part) {
    const Span span = places.span_of(part);
    std::replace_if(
        rest.begin() + span.begin, rest.begin() + span.end,
        [](char c) { return is_ascii(c) && !is_white(c); }, ' ');
  };
  for (const FoundLevel& level : found.levels) {
    for (const LevelPart& part : level.parts) {
      blank(part.text);
      if (!part.text_of_rows.empty()) blank(part.text_of_rows);
    }
    if (level.object == nullptr) continue;
    for (const Literal& item : level.object->items) {
      if (is_key_of_moves(item.key)) blank(item.text);
    }
  }
  return rest;
}

/// Adds the plain boards of the same file, each in its place among the others.
void add_plain_boards(const FoundLevels& found, const ReadOptions& options,
                      const PlaceIndex& places, Pack& pack) {
  Result<Pack> plain = kSourceFormat.read(without_levels(found, places), options);
  if (!plain) {
    return report_unread(pack.unread, plain.error().place, plain.error().message);
  }
  report_unread(pack.unread, plain->unread);
  // The caller looks at the keys anew, in the whole text.
  const auto is_about_key = [](const Doubt& each) { return each.advice == ErrorKind::UnknownName; };
  for (Level& level : plain->levels) std::erase_if(level.source.doubts, is_about_key);
  std::ranges::move(plain->levels, std::back_inserter(pack.levels));
  pack.spans.insert(pack.spans.end(), plain->spans.begin(), plain->spans.end());
  std::vector<std::size_t> order(pack.levels.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](std::size_t index) { return pack.spans[index].board.begin; });
  std::vector<Level> levels = std::exchange(pack.levels, {});
  const std::vector<LevelSpans> spans = std::exchange(pack.spans, {});
  for (const std::size_t index : order) {
    pack.levels.push_back(std::move(levels[index]));
    pack.spans.push_back(spans[index]);
  }
}

/// A few coordinates can span a million cells.
std::optional<Error> past_cell_limit(const FoundLevels& found, PlaceIndex& places) {
  std::size_t cells = 0;
  for (const FoundLevel& level : found.levels) {
    CellRange range = CellRange::of_size({}, level.size.rows(), level.size.columns());
    for (const LevelPart& part : level.parts) {
      if (part.grid)
        range.include(CellRange::of_size({}, std::ssize(part.grid->rows), part.grid->width()));
      if (!part.list) continue;
      for (const WrittenPoint& point : part.list->points)
        range.include(Coordinates().cell_of(point));
    }
    cells += std::min(range.height(), kMaxSide) * std::min(range.width(), kMaxSide);
    if (cells > kMostComposedCells) return too_many_cells(places.of(level.parts[0].text));
  }
  return std::nullopt;
}

Level level_from(Arrangement arrangement, const ReadOptions& options, PlaceIndex& places) {
  std::vector<Doubt> doubts = std::move(arrangement.doubts);
  if (!arrangement.composition.grid.empty()) {
    std::ranges::move(
        doubts_about_things(arrangement.level, arrangement.composition, options.legend, places),
        std::back_inserter(doubts));
  }
  Level level = level_of(std::move(arrangement.composition), arrangement.level, places);
  std::ranges::move(doubts, std::back_inserter(level.source.doubts));
  if (arrangement.is_edge_wall) level.source.rules = "edge=wall";
  return level;
}

Result<Pack> read_pieces(std::string_view text, const ReadOptions& options) {
  const Literals file = parse_literals(text, options.file_name);
  if (file.fault) return *file.fault;
  const FoundLevels found = find_levels(file.root, options.legend);
  PlaceIndex places(text);
  if (std::optional<Error> refusal = past_cell_limit(found, places)) return *refusal;
  const Result<ChosenCoordinates> chosen = choose_coordinates(found.levels, options, places);
  if (!chosen) return chosen.error();
  Pack pack;
  if (!options.keeps_values && chosen->doubts.empty())
    pack.options.pairs = chosen->coordinates.order;
  std::set<const char*> taken;
  for (const FoundLevel& each : found.levels) {
    pack.levels.push_back(
        level_from(arrange(each, chosen->coordinates, options, places), options, places));
    const Span span = places.span_of(each.parts[0].text);
    pack.spans.push_back({span, span});
    for (const LevelPart& part : each.parts)
      taken.insert({part.text.data(), part.text_of_rows.data()});
    if (each.object == nullptr) continue;
    read_level_keys(*each.object, options, places,
                    {pack.levels.back(), pack.spans.back(), pack.unread});
  }
  for (const auto& [level, doubt] : chosen->doubts)
    pack.levels[level].source.doubts.push_back(doubt);
  if (std::optional<Error> refusal = lack_of_legend(pack, options, "the grids of this file")) {
    return *refusal;
  }
  for (const std::string_view pieces : found.left_overs) {
    report_unread(pack.unread, places.of(pieces),
                  "these look like the pieces of a level, but no grid or walls stand beside them");
  }
  if (!file.root.is_code && (found.levels.empty() || found.levels[0].object != &file.root)) {
    read_pack_keys(file.root, pack);
  }
  add_plain_boards(found, options, places, pack);
  doubt_other_keys(file.root, taken, options.legend, places, pack);
  take_rules_from_notes(pack);
  return pack;
}

Result<Written> rewrite_found(const FoundLevels& found, const Pack& pack,
                              const std::vector<Level>& levels) {
  const ReadOptions options = options_of(pack);
  PlaceIndex places(pack.text);
  const Result<ChosenCoordinates> chosen = choose_coordinates(found.levels, options, places);
  if (!chosen) return chosen.error();
  const Coordinates& coordinates = chosen->coordinates;
  const auto edit_board = [&](int index, const Grid& board, TextEdits& edits) -> Result<> {
    const auto start_of = [](const FoundLevel& level) { return level.parts[0].text.data(); };
    const char* start = pack.text.data() + pack.spans[index].board.begin;
    const auto level = std::ranges::lower_bound(found.levels, start, {}, start_of);
    if (level == found.levels.end() || start_of(*level) != start) {
      return export_only("it is a plain grid among levels that are kept otherwise");
    }
    return edit_parts(*level, arrange(*level, coordinates, options, places), coordinates, board,
                      options, edits);
  };
  return rewrite_in_place(pack, levels, edit_board);
}

Result<Written> rewrite_pieces(const Pack& pack, const std::vector<Level>& levels,
                               const Respellings& respellings) {
  if (!is_same_level_list(pack, levels)) return rewrite_level_list(pack, levels, respellings);
  const Literals file = parse_literals(pack.text, pack.options.file_name);
  return rewrite_found(find_levels(file.root, pack.legend), pack, levels);
}

Recognition recognise_lines(std::string_view text, const ReadOptions& options) {
  const bool has_levels = !find_line_levels(text, Alphabet(options.legend)).levels.empty();
  return has_levels ? Recognition::Possible : Recognition::No;
}

Result<Pack> read_lines(std::string_view text, const ReadOptions& options) {
  const FoundLevels found = find_line_levels(text, Alphabet(options.legend));
  PlaceIndex places(text);
  if (std::optional<Error> refusal = past_cell_limit(found, places)) return *refusal;
  Pack pack;
  for (const FoundLevel& each : found.levels) {
    pack.levels.push_back(level_from(arrange(each, {}, options, places), options, places));
    pack.levels.back().title = each.title;
    const Span span = places.span_of(each.parts[0].text);
    pack.spans.push_back({span, span});
  }
  for (const std::string_view line : found.left_overs) {
    report_unread(pack.unread, places.of(line),
                  "the other lines hold a board each, but no width makes one of this line");
  }
  if (std::optional<Error> refusal = lack_of_legend(pack, options, "the boards of this file"))
    return *refusal;
  return pack;
}

Result<Written> rewrite_lines(const Pack& pack, const std::vector<Level>& levels,
                              const Respellings& /*respellings*/) {
  return rewrite_found(find_line_levels(pack.text, Alphabet(pack.legend)), pack, levels);
}

}  // namespace

const Format kLinesFormat{
    .name = "lines",
    .description = "Text with a board on each line",
    .recognise = recognise_lines,
    .read = read_lines,
    .rewrite = rewrite_lines,
    .holds = {.notes = false, .lists = false},
};

const Format kPiecesFormat{
    .name = "coordinates",
    .description = "Levels with coordinates, in JSON or a script",
    .recognise = recognise_pieces,
    .read = read_pieces,
    .rewrite = rewrite_pieces,
    .holds = {.notes = false, .lists = false},
};

}  // namespace sokoscope
