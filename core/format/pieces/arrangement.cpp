#include "core/format/pieces/arrangement.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "core/format/layers/unmodelled.h"
#include "core/format/literal/other_keys.h"
#include "core/format/reading/unread.h"
#include "core/model/region.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

constexpr Flags kAllPieces = kPlayer | kBox | kGoal;

bool is_nothing(std::string_view value) {
  return value == "0" || value == "-1" || value == "null" || value == "None" || value == "nil" ||
         equals_any_case(value, "false") || trimmed(value).empty();
}

bool walls_off_piece(const Grid& grid) {
  const std::vector<bool> reach = flooded(grid, grid.find(kPlayer));
  for (std::size_t index = 0; index < reach.size(); ++index) {
    const Flags pieces = grid.cells()[index] & (kBox | kGoal);
    if (!reach[index] && (pieces == kBox || pieces == kGoal)) return true;
  }
  return false;
}

class Arranger {
 public:
  Arranger(const FoundLevel& found, const Coordinates& coordinates, const ReadOptions& options,
           PlaceIndex& places, const std::set<const LevelPart*>& unclear)
      : found_(found),
        unclear_(unclear),
        coordinates_(coordinates),
        options_(options),
        alphabet_(options.legend),
        places_(places) {
    for (const LevelPart& part : found.parts) listed_ |= part.kinds;
  }

  Arrangement arrange() && {
    LayeredLevel& level = result_.level;
    level.offset = places_.offset_of(found_.parts[0].text);
    for (const LevelPart& part : found_.parts) {
      if (part.grid) add_grid(part);
    }
    const std::size_t grids = level.layers.size();
    if (grids == 0)
      level.extent = CellRange::of_size({}, found_.size.rows(), found_.size.columns());
    level.void_is_wall = grids == 0 && !(listed_ & kWall) && found_.parts[0].is_terrain() &&
                         !found_.parts[0].has_coded_kinds();
    for (const LevelPart& part : found_.parts) {
      if (!part.grid) add_list(part);
    }
    add_spare_tiles();
    result_.composition = compose(level, options_);
    if ((in_grids_ & kAllPieces) == kAllPieces && level.layers.size() > grids) prefer_grids(grids);
    if (grids == 0 && result_.composition.is_open) close_edge();
    if (found_.parts[0].grid) doubt_width(found_.parts[0].grid->width_source);
    return std::move(result_);
  }

 private:
  void doubt(std::string_view at, std::string message) {
    add_doubt({.message = std::move(message), .place = places_.of(at)});
  }

  void add_doubt(Doubt doubt) {
    if (result_.doubts.size() < kMostUnread) result_.doubts.push_back(std::move(doubt));
  }

  /// Rows that were cut in the wrong places must not pass for a faulty level.
  void doubt_width(WidthSource source) {
    const bool is_open = result_.composition.is_open;
    std::string message;
    if (source == WidthSource::OneOfTwoSides && is_open)
      message = "which of the two sizes is the width is a guess, as the walls are open";
    if (source == WidthSource::Shape && (is_open || walls_off_piece(result_.composition.grid)))
      message =
          "the width of this board is a guess, as no size stands beside it, and no walls "
          "enclose all its pieces in one room";
    if (!message.empty())
      add_doubt({Doubt::Kind::Guess, std::move(message), places_.of(found_.parts[0].text)});
  }

  /// A board of coordinates with hardly a wall along its edge ends where its size says.
  void close_edge() {
    const Grid& grid = result_.composition.grid;
    const std::vector<Cell> edge = edge_of(grid);
    const auto walls = std::ranges::count_if(edge, [&](Cell cell) { return grid[cell] & kWall; });
    const bool has_size = !result_.level.extent.empty();
    if (walls * 2 >= std::ssize(edge) || (!has_size && !found_.is_in_code)) return;
    result_.is_edge_wall = true;
    if (!has_size) {
      return doubt(found_.parts[0].text,
                   "no walls, and no width and height, say where this board ends");
    }
    // Code may well count from 1, or draw its walls on the outermost cells.
    const auto is_in_corner = [&](Cell cell) {
      return (cell.row == 0 || cell.column == 0) && grid[cell] != kFloor;
    };
    const std::string key(found_.size.width->key);
    if (!found_.is_in_code || std::ranges::any_of(edge, is_in_corner) ||
        meaning_by_legend({&key, 1}, options_.legend)) {
      return;
    }
    add_doubt({.message = fmt::format("this board is shown from 0 up to \"{}\", with no walls, but "
                                      "the code may count otherwise",
                                      shortened(key, 40)),
               .place = places_.of(found_.size.width->text),
               .advice = ErrorKind::UnknownName,
               .suggestion = key});
  }

  /// Where the goals are listed beside it, a grid whose only floor is dots means floor by them.
  bool are_dots_floor(const WrittenGrid& grid) const {
    if (!(listed_ & kGoal) || alphabet_.names(".")) return false;
    return std::ranges::none_of(
               grid.rows,
               [&](const TextEdits::Row& row) {
                 const auto flags_of_cell = [&](std::string_view cell) {
                   return alphabet_.meaning_of(grid.value_of(cell)) & ~(kVisible | kStandIn);
                 };
                 const auto is_dot_beside_floor = [&](std::string_view a, std::string_view b) {
                   return (flags_of_cell(a) == kFloor && grid.value_of(b) == ".") ||
                          (flags_of_cell(b) == kFloor && grid.value_of(a) == ".");
                 };
                 return std::ranges::adjacent_find(row, is_dot_beside_floor) != row.end();
               }) &&
           count_of(grid, ".") > listed_goals();
  }

  static std::ptrdiff_t count_of(const WrittenGrid& grid, std::string_view value) {
    std::ptrdiff_t count = 0;
    for (const TextEdits::Row& row : grid.rows) {
      for (const std::string_view cell : row) count += grid.value_of(cell) == value;
    }
    return count;
  }

  std::ptrdiff_t listed_goals() const {
    std::ptrdiff_t count = 0;
    for (const LevelPart& part : found_.parts) {
      if (part.kinds & kGoal) count += std::ssize(part.list->points);
    }
    return count;
  }

  GameTile tile_of_cell(std::string_view cell, const LevelPart& part, bool is_mask) const {
    const std::string value = part.grid->value_of(cell);
    GameTile tile{.spelling = std::string(cell)};
    tile.is_gap =
        part.is_overlay && (part.background.empty() ? is_nothing(value) : cell == part.background);
    if (!is_mask || !part.is_overlay) tile.values = {value};
    if (!is_mask && part.is_overlay && found_.has_layer_values)
      tile.values = {with_layer(static_cast<int>(result_.parts.size()) - 1, value), value};
    // Where grids have it all, a usual symbol may be anything, as it may in a plain grid.
    if (options_.keeps_values && options_.legend.empty() && listed_ == kFloor && !is_mask &&
        value.size() == 1 && value != " ") {
      return tile;
    }
    if (is_mask) {
      tile.meaning = is_nothing(value) ? kFloor : *part.meaning;
    } else if (const Flags flags = alphabet_.meaning_of(value); !(flags & kUnknown)) {
      tile.meaning = flags & ~(kVisible | kStandIn);
    } else if (value.size() > 1 && !is_number(value)) {
      tile.names = {value};
    }
    if (value.empty()) tile.meaning = kFloor;
    return tile;
  }

  void add_grid(const LevelPart& part) {
    const WrittenGrid& grid = *part.grid;
    const bool is_mask = part.meaning.value_or(kFloor) != kFloor && grid.is_mask();
    TileLayer& layer = result_.level.layers.emplace_back();
    result_.parts.push_back(&part);
    std::map<std::string_view, int> known;
    for (int row = 0; row < std::ssize(grid.rows); ++row) {
      for (int column = 0; column < std::ssize(grid.rows[row]); ++column) {
        const std::string_view cell = grid.rows[row][column];
        if (cell.empty()) continue;
        const auto [entry, is_new] = known.try_emplace(cell, layer.tiles.size());
        if (is_new) layer.tiles.push_back(tile_of_cell(cell, part, is_mask));
        layer.placements.push_back(
            {{row, column}, entry->second, places_.offset_of(grid.unquoted(cell))});
        result_.level.extent.include(Cell{row, column});
      }
    }
    for (GameTile& tile : layer.tiles) {
      if (tile.values == std::vector<std::string>{"."} && are_dots_floor(grid))
        tile.meaning = kFloor;
      in_grids_ |= tile.is_gap ? kFloor : own_meaning(tile, options_.legend).value_or(kFloor);
    }
    if (grid.fits_size) return;
    doubt(part.text,
          "the cells of this list do not fill the width and height that stand beside it");
  }

  /// For coordinates under a name that means nothing.
  bool may_be_thing(const LevelPart& part) const {
    if (is_key_of_no_place(part.key)) return false;
    const bool is_on_board = std::ranges::all_of(part.list->points, [&](const WrittenPoint& point) {
      return result_.level.extent.contains(coordinates_.cell_of(point));
    });
    if (!found_.is_in_code) return is_on_board || part.list->is_list || names_a_mechanic(part.key);
    const bool may_be_player = !((listed_ | in_grids_) & kPlayer);
    return is_on_board && (part.list->is_list || may_be_player || names_a_mechanic(part.key));
  }

  void add_list(const LevelPart& part) {
    const std::string name = shortened(part.key, 40);
    if (!part.list) {
      return doubt(part.text, fmt::format("\"{}\" is not a list of coordinates, each of two whole "
                                          "numbers, so it is not on the board",
                                          name));
    }
    // A legend that is being worked out may find the missing pieces under any name.
    const bool may_be_named = options_.keeps_values &&
                              ((listed_ | in_grids_) & kAllPieces) != kAllPieces &&
                              !found_.is_in_code;
    const bool is_other_kind = part.names_other_kind() && !unclear_.contains(&part);
    if (part.kinds == kUnknown && !is_other_kind && !(may_be_named && part.list->is_list) &&
        !part.has_coded_kinds()) {
      if (may_be_thing(part)) add_doubt(doubt_about_key(part.key, places_.of(part.text)));
      return;
    }
    if (found_.is_in_code && (part.kinds & in_grids_ & kAllPieces)) return;
    for (const std::string_view other : part.list->others) {
      doubt(other, fmt::format("this item of \"{}\" is not two whole coordinates, so it is not on "
                               "the board",
                               name));
    }
    TileLayer& layer = result_.level.layers.emplace_back(TileLayer{{part.key}, false});
    result_.parts.push_back(&part);
    std::map<std::pair<std::vector<std::string>, TileProperties>, int> known;
    for (const WrittenPoint& point : part.list->points) {
      const auto [entry, is_new] =
          known.try_emplace({point.names, point.properties}, layer.tiles.size());
      if (is_new) {
        GameTile& tile = layer.tiles.emplace_back(
            GameTile{.names = point.names, .properties = point.properties});
        tile.values = {point.names.empty() ? part.key : point.names[0]};
        // In a list of all cells, where the walls have their name, a bare "Tile" is floor.
        if ((part.kinds & kWall) && equals_any_case(tile.values[0], "tile")) tile.meaning = kFloor;
      }
      layer.placements.push_back(
          {coordinates_.cell_of(point), entry->second, places_.offset_of(point.text)});
    }
  }

  /// Every kind of cell that the first grid could be given.
  void add_spare_tiles() {
    if (!found_.parts[0].grid) return;
    const WrittenGrid& grid = *found_.parts[0].grid;
    const std::string_view model = grid.rows[1][0];
    const std::string quote(model.substr(0, grid.unquoted(model).size() < model.size() ? 1 : 0));
    std::vector<std::string> values;
    for (const Legend::Entry& entry : options_.legend.entries()) values.push_back(entry.value);
    const bool has_usual_symbols = count_of(grid, "#") > 0;
    for (const CellKind& kind : kCellKinds) {
      if (has_usual_symbols) values.emplace_back(1, symbol_of(kind.flags));
    }
    for (const std::string& value : values) {
      result_.level.spare_tiles.push_back({.values = {value},
                                           .meaning = options_.legend.meaning_of(value),
                                           .spelling = fmt::format("{0}{1}{0}", quote, value)});
    }
  }

  /// A grid that is a whole level needs no lists of pieces. They may repeat it, but not contradict
  /// it.
  void prefer_grids(std::size_t grids) {
    LayeredLevel alone = result_.level;
    std::vector<const LevelPart*> parts = result_.parts;
    const TileMeanings& meanings = result_.composition.meanings;
    const auto is_other_kind = [](Flags flags) { return flags & kBeyondClassic & ~kAllLabels; };
    for (std::size_t index = parts.size(); index-- > grids;) {
      if (index < meanings.size() && std::ranges::any_of(meanings[index], is_other_kind)) continue;
      if (parts[index]->names_other_kind()) continue;
      alone.layers.erase(alone.layers.begin() + index);
      parts.erase(parts.begin() + index);
    }
    if (parts.size() == result_.parts.size()) return;
    Composition composition = compose(alone, options_);
    if (composition.grid == result_.composition.grid ||
        composition.faults > result_.composition.faults) {
      return;
    }
    doubt(result_.parts[grids]->text,
          "these coordinates do not agree with the grid, which has all pieces, so they were not "
          "read");
    result_.level = std::move(alone);
    result_.parts = std::move(parts);
    result_.composition = std::move(composition);
    ++result_.composition.faults;
  }

  const FoundLevel& found_;
  const std::set<const LevelPart*>& unclear_;  ///< named as another kind, but not read as one
  const Coordinates& coordinates_;
  const ReadOptions& options_;
  Alphabet alphabet_;
  PlaceIndex& places_;
  Flags listed_ = kFloor;
  Flags in_grids_ = kFloor;
  Arrangement result_;
};

}  // namespace

Cell Coordinates::cell_of(const WrittenPoint& point) const {
  const int first = whole_number_in(point.first).value_or(0) - origin;
  if (point.width > 0) return {first / point.width, first % point.width};
  const int second = whole_number_in(point.second).value_or(0) - origin;
  return point.is_bare && order == PairOrder::RowColumn ? Cell{first, second} : Cell{second, first};
}

void Coordinates::write(const WrittenPoint& point, Cell cell, TextEdits& edits) const {
  if (point.width > 0) {
    return edits.replace(point.first,
                         std::to_string(cell.row * point.width + cell.column + origin));
  }
  const bool is_row_first = point.is_bare && order == PairOrder::RowColumn;
  const Cell old = cell_of(point);
  if (cell.row != old.row) {
    edits.replace(is_row_first ? point.first : point.second, std::to_string(cell.row + origin));
  }
  if (cell.column != old.column) {
    edits.replace(is_row_first ? point.second : point.first, std::to_string(cell.column + origin));
  }
}

Arrangement arrange(const FoundLevel& found, const Coordinates& coordinates,
                    const ReadOptions& options, PlaceIndex& places) {
  // Leaving a door out can leave its plate unclear, so this may take several rounds.
  for (std::set<const LevelPart*> unclear;;) {
    Arrangement arrangement = Arranger(found, coordinates, options, places, unclear).arrange();
    const TileMeanings& meanings = arrangement.composition.meanings;
    const std::size_t known = unclear.size();
    for (std::size_t layer = 0; layer < meanings.size(); ++layer) {
      const LevelPart* part = arrangement.parts[layer];
      if (part->names_other_kind() && std::ranges::count(meanings[layer], kUnknown) > 0)
        unclear.insert(part);
    }
    if (unclear.size() > known) continue;
    for (const LevelPart* part : unclear)
      arrangement.unplaced_points += std::ssize(part->list->points);
    return arrangement;
  }
}

}  // namespace sokoscope
