#include <fmt/core.h>

#include "core/format/layers/text_edits.h"
#include "core/format/layers/tile_changes.h"
#include "core/format/puzzlescript/play.h"
#include "core/format/puzzlescript/puzzlescript.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// The rows of each level, as views into `text`.
std::vector<std::vector<std::string_view>> script_boards(const PuzzleScriptSource& source,
                                                         std::string_view text) {
  std::vector<std::vector<std::string_view>> boards(1);
  for (const std::string_view line : source.lines(ScriptSection::Levels)) {
    if (!line.empty()) {
      boards.back().push_back(text.substr(source.offset_of(line), line.size()));
    } else if (!boards.back().empty()) {
      boards.emplace_back();
    }
  }
  if (boards.back().empty()) boards.pop_back();
  return boards;
}

TextEdits::Row characters_of(std::string_view row) {
  TextEdits::Row characters;
  for (; !row.empty(); row.remove_prefix(characters.back().size())) {
    characters.push_back(first_character(row));
  }
  return characters;
}

GameTile script_tile(std::string_view symbol) {
  return {.values = {std::string(symbol)}, .spelling = std::string(symbol)};
}

/// As in the game, a level is as wide as its first row. A longer row is cut off, and a shorter one
/// goes on with its last character. The tiles have no meanings yet.
LayeredLevel layers_of_rows(const std::vector<std::string_view>& rows, const PlaceIndex& places) {
  const int width = character_count(rows[0]);
  LayeredLevel level{.layers = {{}},
                     .extent = CellRange::of_size({}, std::ssize(rows), width),
                     .offset = places.offset_of(rows[0])};
  if (!side_limit_of(level.extent).empty()) return level;
  TileLayer& layer = level.layers[0];
  std::map<std::string_view, int> known;
  for (int row = 0; row < std::ssize(rows); ++row) {
    const TextEdits::Row characters = characters_of(rows[row]);
    for (int column = 0; column < width; ++column) {
      const std::string_view symbol =
          characters[std::min<std::size_t>(column, characters.size() - 1)];
      const auto [entry, is_new] = known.try_emplace(symbol, layer.tiles.size());
      if (is_new) layer.tiles.push_back(script_tile(symbol));
      layer.placements.push_back({{row, column}, entry->second, places.offset_of(symbol)});
    }
  }
  return level;
}

/// The game has its own legend. The user's may name its objects, but not its characters.
ReadOptions for_characters(ReadOptions options) {
  options.legend = {};
  return options;
}

Result<Pack> read_puzzlescript(std::string_view text, const ReadOptions& options) {
  const PuzzleScriptSource source(text);
  const PuzzleScriptGame game(source, options.legend);
  if (const std::optional<std::size_t> offset = game.offset_past_limit()) {
    return Error{.message = fmt::format("the game is past the limit of {} objects or {} rules",
                                        grouped(kMostScriptObjects), grouped(kMostScriptRules)),
                 .place = PlaceFinder(text).at(*offset),
                 .kind = ErrorKind::OverLimit};
  }
  ScriptPlays plays(game);
  PlaceIndex places(text);
  Pack pack;
  pack.title = source.setting("title");
  pack.author = source.setting("author");
  std::size_t cells = 0;
  for (const std::vector<std::string_view>& rows : script_boards(source, text)) {
    LayeredLevel layered = layers_of_rows(rows, places);
    const ScriptPlay& play = plays.of(layered.layers[0].tiles);
    play.give_meanings(layered.layers[0].tiles);
    Composition composition{.over_limit = side_limit_of(layered.extent)};
    if (composition.over_limit.empty()) composition = compose(layered, for_characters(options));
    if ((cells += composition.grid.cells().size()) > kMostComposedCells) {
      return too_many_cells(places.of(rows[0]));
    }
    Level& level = pack.levels.emplace_back(level_of(std::move(composition), layered, places));
    level.source.rules = play.rules();
    if (!level.grid.empty()) level.source.doubts = play.doubts_about(level.grid, places);
    const Span span{layered.offset, places.span_of(rows.back()).end};
    pack.spans.push_back({span, span});
  }
  if (pack.levels.empty()) {
    pack.why_empty = {"this game has no level", places.at(source.offset_of(ScriptSection::Levels))};
  }
  return pack;
}

Result<Written> rewrite_puzzlescript(const Pack& pack, const std::vector<Level>& levels,
                                     const Respellings& /*respellings*/) {
  const ReadOptions options = options_of(pack);
  const PuzzleScriptSource source(pack.text);
  const PuzzleScriptGame game(source, options.legend);
  const PlaceIndex places(pack.text);
  const std::vector<std::vector<std::string_view>> boards = script_boards(source, pack.text);
  const auto edit_board = [&](int index, const Grid& board, TextEdits& edits) -> Result<> {
    LayeredLevel level = layers_of_rows(boards[index], places);
    if (std::string limit = side_limit_of(level.extent); !limit.empty()) return Error{limit};
    ScriptPlay(game, game.objects_of(level.layers[0].tiles)).give_meanings(level.layers[0].tiles);
    for (const std::string_view symbol : game.symbols()) {
      level.spare_tiles.push_back(script_tile(symbol));
    }
    ScriptPlay(game, game.objects_of(level.spare_tiles)).give_meanings(level.spare_tiles);
    const Result<BoardChanges> changes = changes_for(level, board, {}, for_characters(options));
    if (!changes) return changes.error();
    std::vector<TextEdits::Row> rows;
    for (const std::string_view row : boards[index]) rows.push_back(characters_of(row));
    return edit_grid_layer(level, 0, *changes, rows, edits);
  };
  return rewrite_in_place(pack, levels, edit_board);
}

}  // namespace

const Format kPuzzleScriptFormat{
    .name = "puzzlescript",
    .description = "PuzzleScript game",
    .extensions = ".pzl .puzzlescript",
    .recognise =
        [](std::string_view text, const ReadOptions& /*options*/) {
          return has_puzzlescript_sections(text) ? Recognition::Certain : Recognition::No;
        },
    .read = read_puzzlescript,
    .rewrite = rewrite_puzzlescript,
    .holds = {.notes = false, .lists = false},
};

}  // namespace sokoscope
