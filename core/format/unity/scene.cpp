#include "core/format/unity/scene.h"

#include <fmt/core.h>

#include <cmath>
#include <map>

#include "core/format/layers/composition.h"
#include "core/format/layers/single_level.h"
#include "core/format/layers/unmodelled.h"
#include "core/format/moves/spelling.h"
#include "core/format/reading/unread.h"
#include "core/format/reading/words.h"
#include "core/format/unity/tile_maps.h"
#include "core/model/region.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr Flags kBoxAndGoal = kBox | kGoal;

bool has_all(Flags flags, Flags wanted) { return (flags & wanted) == wanted; }

Flags kinds_among(const UnityThings& found) {
  Flags kinds = kFloor;
  for (const UnityThing& thing : found.things) {
    // One `BoxTarget` alone is not a box and a goal.
    kinds |= thing.meaning == kBoxAndGoal ? kGoal : thing.meaning;
  }
  return kinds;
}

/// Makes a level of what is below one object.
class UnityBoard {
 public:
  UnityBoard(const std::vector<UnityObject>& objects, UnityProject& project,
             const ReadOptions& options, PlaceIndex& places)
      : objects_(objects), project_(project), options_(options), places_(places) {}

  Result<Pack> read(int root) && {
    level_.offset = objects_[root].offset;
    // What is one thing depends on the size of a cell, and that on the things.
    std::optional<UnityLattice> lattice;
    for (int pass = 0; pass < 2; ++pass) {
      found_ = things_below(objects_, root, lattice ? lattice->cell_size() : pass, project_,
                            options_.legend);
      lattice = find_lattice();
    }
    if (!lattice) return without_lattice();
    lattice_ = *lattice;
    Composition board = composed();
    if (drop_scenery(board)) board = composed();
    if (cells_ > kMostComposedCells) return too_many_cells(places_.at(level_.offset));
    if (!is_level(board)) return no_level("no board with boxes and goals");
    const bool is_all_named = board.strays.empty() ||
                              (options_.keeps_values && has_all(kinds_among(found_), kBoxAndGoal));
    if (noun() == "prefab" && board.grid.count(kPlayer) == 0 && is_all_named) {
      return no_level("no player, so it is only a part of a level");
    }
    doubt_board(board, objects_[root]);
    return pack_of_one_level({level_, {}, std::move(doubts_), absences_, noun()}, options_,
                             places_);
  }

 private:
  std::string_view noun() const {
    return lower_case(options_.file_name).ends_with(".prefab") ? "prefab" : "scene";
  }

  Composition composed() {
    level_.layers.clear();
    doubts_.clear();
    absences_.clear();
    cells_ = 0;
    floors_ = 0;
    for (const UnityObject* object : found_.tile_maps) add_tile_map({*object, objects_});
    add_things();
    if (cells_ > kMostComposedCells) return {};
    Composition board = compose(level_, options_);
    if (board.grid.count(kWall) > 0 || floors_ <= board.grid.count(kBox) + 1) return board;
    level_.void_is_wall = true;
    return compose(level_, options_);
  }

  /// Rocks and fences beyond closed walls keep to no grid, and need not. Says whether there are
  /// any.
  bool drop_scenery(const Composition& board) {
    const Grid& grid = board.grid;
    if (board.is_open || grid.count(kPlayer) == 0) return false;
    const std::vector<bool> is_reached = flooded(grid, grid.find(kPlayer));
    CellRange play;
    for (int index = 0; index < std::ssize(is_reached); ++index) {
      if (!is_reached[index]) continue;
      const Cell cell = grid.cell_at(index);
      play.include(CellRange::of_size(
          {cell.row + board.origin.row - 1, cell.column + board.origin.column - 1}, 3, 3));
    }
    const auto is_scenery = [&](const UnityThing& thing) {
      const bool is_large = lattice_.is_large(thing);
      const bool is_named_cell = !thing.tile.names.empty() && !is_large &&
                                 lattice_.offset_at(thing.position()) <= kMostOffCell;
      if (thing.meaning != kWall || is_named_cell) return false;
      const CellRange own = is_large && thing.bounds
                                ? lattice_.cells_in(*thing.bounds)
                                : CellRange::of_size(lattice_.cell_at(thing.position()), 1, 1);
      // The range of a thin wall is inside out, and is within `play` only between two of its cells.
      return own.top > play.bottom || own.bottom < play.top || own.left > play.right ||
             own.right < play.left;
    };
    return std::erase_if(found_.things, is_scenery) > 0;
  }

  Pack no_level(std::string_view lack) const {
    Pack pack;
    pack.why_empty = {fmt::format("this Unity {} has {}", noun(), lack), {1, 1}};
    for (const UnityThing& thing : found_.things) {
      if (thing.object->absence.empty()) continue;
      pack.why_empty.message += ", and " + thing.object->absence;
      break;
    }
    return pack;
  }

  Result<Pack> without_lattice() const {
    if (noun() == "prefab" || !has_all(kinds_among(found_), kBoxAndGoal | kPlayer)) {
      return no_level("no grid of tiles or objects");
    }
    return Error{"this Unity scene has boxes and goals, but they keep to no grid of squares",
                 {1, 1}};
  }

  /// That of the tile map with the most to say, else of the things.
  std::optional<UnityLattice> find_lattice() const {
    std::optional<UnityTileMap> best;
    const auto merit_of = [&](const UnityTileMap& map) {
      const Flags meaning = meaning_of_name(map.object().name).value_or(kUnknown);
      return std::tuple(meaning == kWall, meaning != kFloor, map.size());
    };
    for (const UnityObject* object : found_.tile_maps) {
      const UnityTileMap map(*object, objects_);
      if (map.size() > 0 && (!best || merit_of(map) > merit_of(*best))) best = map;
    }
    // A backdrop of tiles need not be in step with walls that are objects.
    const bool has_walls = std::ranges::count(found_.things, kWall, &UnityThing::meaning) > 0;
    if (!best || (has_walls && !std::get<0>(merit_of(*best)))) {
      const std::optional<UnityLattice> lattice = lattice_of(found_.things);
      if (!best || (lattice && !lattice->is_guess)) return lattice;
    }
    return best->lattice();
  }

  void doubt(Doubt::Kind kind, const UnityObject& object, std::string message) {
    const bool is_new = std::ranges::count(doubts_, message, &Doubt::message) == 0;
    if (!is_new || doubts_.size() >= kMostUnread) return;
    doubts_.push_back({kind, std::move(message), places_.at(object.offset)});
  }

  void doubt_thing(Doubt::Kind kind, const UnityThing& thing, std::string_view problem) {
    doubt(kind, *thing.object,
          fmt::format("\"{}\" {}", shortened(thing.tile.values[0], 40), problem));
  }

  void add_tile_map(const UnityTileMap& map) {
    const UnityObject& object = map.object();
    const bool is_told = meaning_by_legend({&object.name, 1}, options_.legend).has_value();
    if (map.size() == 0 || (names_an_effect(object.name) && !is_told)) return;
    const std::optional<UnityLattice> own = map.lattice();
    UnityPoint middle{};
    if (own) middle = {own->phase[0], own->phase[1], own->phase[1]};
    if (own && std::abs(own->step[0] / lattice_.step[0] - 1) < 0.01 &&
        std::abs(own->step[1] / lattice_.step[1] - 1) < 0.01 &&
        lattice_.offset_at(middle) < kMostOffCell) {
      cells_ += map.size();
      floors_ += meaning_of_name(object.name) == kFloor ? map.size() : 0;
      if (cells_ <= kMostComposedCells) level_.layers.push_back(map.layer_on(lattice_, project_));
    } else if (meaning_of_names({&object.name, 1}, options_.legend) != kFloor) {
      doubt(Doubt::Kind::NotModelled, object,
            "the cells of this tile map are not those of the board, so it was not read");
    }
  }

  /// In three dimensions, the height of the first box's middle.
  std::optional<double> height_of_boxes() const {
    for (const UnityThing& thing : found_.things) {
      if (lattice_.up != 2 || !(thing.meaning & kBox)) continue;
      return thing.bounds ? thing.bounds->middle[1] : thing.position()[1];
    }
    return std::nullopt;
  }

  /// What no name explains may be the ground, a backdrop or an obstacle, by where it is.
  void settle_by_shape(UnityThing& thing, std::optional<double> height) const {
    const bool is_nameless = thing.meaning == kUnknown && thing.tile.names.empty();
    if (!thing.bounds || (!is_nameless && thing.meaning != kWall)) return;
    const UnityBounds& bounds = *thing.bounds;
    const CellRange range = lattice_.cells_in(bounds);
    const bool is_flat = bounds.size[3 - lattice_.up] < lattice_.cell_size() / 4;
    const bool is_below = height && bounds.middle[1] + bounds.size[1] / 2 < *height - 0.01;
    const bool is_backdrop =
        is_flat && (is_nameless || lattice_.up == 2) && range.height() > 2 && range.width() > 2;
    if (is_backdrop ||
        (is_nameless && is_below && (thing.is_plain_obstacle || lattice_.is_large(thing)))) {
      thing.tile.meaning = thing.meaning = kFloor;
    } else if (is_nameless && thing.is_plain_obstacle && !options_.keeps_values) {
      thing.tile.meaning = thing.meaning = kWall;
      if (!thing.object->prefabs.empty()) thing.tile.type = thing.tile.values[0];
    }
  }

  /// Along one axis. A thin wall between two cells, with all pieces on one side of it, plays as a
  /// wall on the cell of the other side.
  static void push_out_thin_wall(int& first, int& last, int first_piece, int last_piece) {
    if (first <= last) return;
    if (last_piece < first) {
      last = first;
    } else if (first_piece > last) {
      first = last;
    }
  }

  CellRange cells_of(const UnityThing& thing) {
    const CellRange own = CellRange::of_size(lattice_.cell_at(thing.position()), 1, 1);
    const bool matters = thing.meaning != kFloor && thing.meaning != kUnknown;
    if (!thing.bounds || !lattice_.is_large(thing)) {
      // A player's picture is often raised or lowered a little.
      const double most = thing.meaning & kPlayer ? 0.45 : kMostOffCell;
      if (matters && lattice_.offset_at(thing.position()) > most) {
        doubt_thing(Doubt::Kind::Guess, thing, "stands between cells");
      }
      return own;
    }
    // A large floor says nothing of where one may walk.
    if (thing.meaning == kFloor) return {};
    if (thing.meaning & kBox) {
      doubt_thing(Doubt::Kind::NotModelled, thing, "covers several cells, which is not modelled");
      return own;
    }
    CellRange range = lattice_.cells_in(*thing.bounds);
    if (thing.meaning == kWall) {
      push_out_thin_wall(range.top, range.bottom, pieces_.top, pieces_.bottom);
      push_out_thin_wall(range.left, range.right, pieces_.left, pieces_.right);
    }
    if (matters && (range.empty() || thing.bounds->is_aslant)) {
      doubt_thing(Doubt::Kind::NotModelled, thing, "does not fill whole cells");
    }
    return side_limit_of(range).empty() ? range : own;
  }

  void add_things() {
    const std::optional<double> height = height_of_boxes();
    for (const UnityThing& thing : found_.things) {
      if (thing.meaning & (kBoxAndGoal | kPlayer))
        pieces_.include(lattice_.cell_at(thing.position()));
    }
    TileLayer layer{.is_grid = false};
    std::map<GameTile, int> known;
    for (UnityThing& thing : found_.things) {
      const UnityObject& object = *thing.object;
      if (thing.tile.is_gap) continue;
      if (thing.meaning == kUnknown) {
        if (!object.absence.empty() && absences_.size() < kMostUnread &&
            std::ranges::count(absences_, object.absence, &Error::message) == 0) {
          absences_.push_back({object.absence, places_.at(object.offset)});
        }
      }
      settle_by_shape(thing, height);
      if (!thing.other_meaning.empty()) {
        doubt_thing(Doubt::Kind::Guess, thing, "is named as one thing, and its parent as another");
      }
      const double rise = (thing.bounds ? thing.bounds->middle : thing.position())[1];
      if (height && (thing.meaning & kBox) && std::abs(rise - *height) > lattice_.cell_size() / 2) {
        doubt_thing(Doubt::Kind::NotModelled, thing, "stands at several heights");
      }
      const CellRange range = cells_of(thing);
      cells_ += range.height() * range.width();
      if (cells_ > kMostComposedCells) return;
      floors_ += thing.meaning == kFloor && !range.empty();
      const auto [entry, is_new] = known.try_emplace(thing.tile, layer.tiles.size());
      if (is_new) layer.tiles.push_back(thing.tile);
      for (int row = range.top; row <= range.bottom; ++row) {
        for (int column = range.left; column <= range.right; ++column) {
          layer.placements.push_back({{row, column}, entry->second, object.offset});
        }
      }
    }
    // A wall hides what is on it too.
    std::stable_partition(
        layer.placements.begin(), layer.placements.end(),
        [&](const Placement& placement) { return layer.tiles[placement.tile].meaning != kWall; });
    level_.layers.insert(level_.layers.begin(), std::move(layer));
  }

  /// And not a menu, a piece's own prefab, or the empty room that a script fills.
  bool is_level(const Composition& board) const {
    constexpr int kFewestWalls = 8;
    constexpr int kFewestUnknown = 12;
    const Grid& grid = board.grid;
    if (!board.over_limit.empty()) return has_all(kinds_among(found_), kBoxAndGoal);
    const int kinds = (grid.count(kPlayer) > 0) + (grid.count(kBox) > 0) + (grid.count(kGoal) > 0);
    const bool has_walls = grid.count(kWall) >= kFewestWalls;
    if (kinds == 3 || (kinds == 2 && has_walls)) return true;
    std::map<std::string, int> unknown;
    for (const Stray& stray : board.strays) ++unknown[stray.symbol];
    const bool may_have_player = kinds > 0 || std::ranges::any_of(unknown, [](const auto& each) {
                                   return each.second == 1;
                                 });
    return !lattice_.is_guess && may_have_player && std::ssize(unknown) + kinds >= 3 &&
           (has_walls || std::ssize(board.strays) >= kFewestUnknown);
  }

  void doubt_board(const Composition& board, const UnityObject& root) {
    if (lattice_.is_guess) {
      doubt(Doubt::Kind::Guess, root, "nothing shows the size of a cell, so it was taken as 1");
    }
    if (board.is_open) {
      doubt(Doubt::Kind::NotModelled, root,
            "no wall stops the player at the edge of the board; if a script or a collider's shape "
            "does, that is not modelled");
    }
    for (const UnityObject* object : found_.others) {
      if (names_an_effect(object->name)) continue;
      for (Doubt& each : doubts_about_settings(script_fields(*object, project_), options_.legend,
                                               places_.at(object->offset))) {
        if (doubts_.size() < kMostUnread) doubts_.push_back(std::move(each));
      }
    }
  }

  const std::vector<UnityObject>& objects_;
  UnityProject& project_;
  const ReadOptions& options_;
  PlaceIndex& places_;
  UnityThings found_;
  UnityLattice lattice_;
  LayeredLevel level_;
  CellRange pieces_;
  std::size_t cells_ = 0;
  std::ptrdiff_t floors_ = 0;
  std::vector<Doubt> doubts_;
  std::vector<Error> absences_;
};

/// The groups of a scene that are levels, or may be.
struct LevelGroups {
  std::vector<int> whole;     ///< with a player of their own
  std::vector<int> inactive;  ///< with boxes and goals, but no player
};

void find_level_groups(const std::vector<UnityObject>& objects, int parent, int depth,
                       const UnityProject& project, const Legend& legend, LevelGroups& groups) {
  constexpr int kDeepestGroup = 3;
  for (const int child : objects[parent].children) {
    if (objects[child].children.size() < 2) continue;
    const std::size_t before = groups.whole.size() + groups.inactive.size();
    if (depth < kDeepestGroup)
      find_level_groups(objects, child, depth + 1, project, legend, groups);
    if (groups.whole.size() + groups.inactive.size() > before) continue;
    const UnityThings found = things_below(objects, child, 0, project, legend);
    const Flags kinds = kinds_among(found);
    if (!has_all(kinds, kBoxAndGoal)) continue;
    if ((kinds & kPlayer) && ((kinds & kWall) || !found.tile_maps.empty())) {
      groups.whole.push_back(child);
    } else if (!objects[child].is_active) {
      groups.inactive.push_back(child);
    }
  }
}

}  // namespace

void append_unity_levels(Pack more, Pack& pack) {
  std::ranges::move(more.levels, std::back_inserter(pack.levels));
  pack.spans.insert(pack.spans.end(), more.spans.begin(), more.spans.end());
  report_unread(pack.unread, more.unread);
}

Result<Pack> read_unity_scene(const std::vector<UnityObject>& objects, UnityProject& project,
                              const ReadOptions& options, PlaceIndex& places) {
  const int root = std::ssize(objects) - 1;
  LevelGroups groups;
  find_level_groups(objects, root, 0, project, options.legend, groups);
  std::ranges::stable_sort(groups.whole, [&](int a, int b) {
    return is_naturally_before(objects[a].name, objects[b].name);
  });
  const bool has_several = groups.whole.size() > 1;
  Result<Pack> pack =
      has_several ? Pack() : UnityBoard(objects, project, options, places).read(root);
  if (!pack) return pack;
  std::size_t cells = 0;
  for (const int group : groups.whole) {
    if (!has_several && objects[group].is_active) break;
    Result<Pack> own = UnityBoard(objects, project, options, places).read(group);
    if (!own) return own;
    if (own->levels.empty()) {
      report_unread(pack->unread, places.at(objects[group].offset),
                    "this group has a player, boxes and goals, but they keep to no grid");
      pack->why_empty = own->why_empty;
    }
    for (Level& level : own->levels) {
      level.title = on_one_line(objects[group].name);
      cells += level.grid.cells().size();
    }
    if (cells > kMostComposedCells) return too_many_cells(places.at(objects[group].offset));
    append_unity_levels(std::move(*own), *pack);
  }
  for (const int group : groups.inactive) {
    report_unread(pack->unread, places.at(objects[group].offset),
                  "this inactive group has boxes and goals, but no player or walls of its own, so "
                  "it was not read as a level");
  }
  return pack;
}

}  // namespace sokoscope
