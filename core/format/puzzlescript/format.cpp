#include "core/format/layers/text_edits.h"
#include "core/format/layers/tile_changes.h"
#include "core/format/puzzlescript/game.h"
#include "core/format/puzzlescript/puzzlescript.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// The rows of each level, as views into `text`.
std::vector<std::vector<std::string_view>> script_boards(const PuzzleScriptSource& source,
                                                         std::string_view text) {
  std::vector<std::vector<std::string_view>> boards(1);
  for (const std::string_view line : source.lines(ScriptSection::Levels)) {
    const std::string_view first = line.substr(0, line.find_first_of(" \t"));
    if (!line.empty() && !equals_any_case(first, "message")) {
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

GameTile script_tile(std::string_view symbol, const PuzzleScriptGame& game) {
  return {.values = {std::string(symbol)},
          .meaning = game.meaning_of(symbol),
          .spelling = std::string(symbol)};
}

/// None for a board past the limit. As in the game, a short row goes on with its last character.
std::optional<LayeredLevel> layers_of_rows(const std::vector<std::string_view>& rows,
                                           const PuzzleScriptGame& game, const PlaceIndex& places,
                                           std::string& over_limit) {
  int width = 0;
  for (const std::string_view row : rows) width = std::max(width, character_count(row));
  LayeredLevel level{.layers = {{}},
                     .extent = CellRange::of_size({}, std::ssize(rows), width),
                     .offset = places.offset_of(rows[0])};
  over_limit = side_limit_of(level.extent);
  if (!over_limit.empty()) return std::nullopt;
  TileLayer& layer = level.layers[0];
  std::map<std::string_view, int> known;
  for (int row = 0; row < std::ssize(rows); ++row) {
    const TextEdits::Row characters = characters_of(rows[row]);
    for (int column = 0; column < width; ++column) {
      const std::string_view symbol =
          characters[std::min<std::size_t>(column, characters.size() - 1)];
      const auto [entry, is_new] = known.try_emplace(symbol, layer.tiles.size());
      if (is_new) layer.tiles.push_back(script_tile(symbol, game));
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
  PlaceIndex places(text);
  Pack pack;
  pack.title = source.setting("title");
  pack.author = source.setting("author");
  std::size_t cells = 0;
  for (const std::vector<std::string_view>& rows : script_boards(source, text)) {
    std::string over_limit;
    const std::optional<LayeredLevel> layered = layers_of_rows(rows, game, places, over_limit);
    Composition composition = layered ? compose(*layered, for_characters(options))
                                      : Composition{.over_limit = over_limit};
    if ((cells += composition.grid.cells().size()) > kMostComposedCells) {
      return too_many_cells(places.of(rows[0]));
    }
    // In PuzzleScript nothing can leave the board, so its edge is a wall.
    const bool is_open = composition.is_open;
    const LayeredLevel start{.offset = places.offset_of(rows[0])};
    Level& level = pack.levels.emplace_back(level_of(std::move(composition), start, places));
    if (is_open) level.notes = "Allow: open-border";
    const Span span{start.offset, places.span_of(rows.back()).end};
    pack.spans.push_back({span, span});
  }
  if (pack.levels.empty()) {
    pack.why_empty = {"this game has no level", places.at(source.offset_of(ScriptSection::Levels))};
  }
  game.report_differences(pack.doubts, places);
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
    std::string over_limit;
    std::optional<LayeredLevel> level = layers_of_rows(boards[index], game, places, over_limit);
    if (!level) return Error{over_limit};
    for (const std::string_view symbol : game.symbols()) {
      level->spare_tiles.push_back(script_tile(symbol, game));
    }
    const Result<BoardChanges> changes = changes_for(*level, board, {}, for_characters(options));
    if (!changes) return changes.error();
    std::vector<TextEdits::Row> rows;
    for (const std::string_view row : boards[index]) rows.push_back(characters_of(row));
    return edit_grid_layer(*level, 0, *changes, rows, edits);
  };
  return rewrite_in_place(pack, levels, options, edit_board);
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
    .needs_include = true,
};

}  // namespace sokoscope
