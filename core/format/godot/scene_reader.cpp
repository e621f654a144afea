#include "core/format/godot/scene_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/format/godot/bodies.h"
#include "core/format/godot/piece_nodes.h"
#include "core/format/godot/tile_data.h"
#include "core/format/layers/composition.h"
#include "core/format/layers/single_level.h"
#include "core/format/layers/unmodelled.h"
#include "core/format/literal/level_keys.h"
#include "core/format/reading/unread.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

/// A piece, with the outlines of its collision shapes.
struct PlacedPiece : PieceNode {
  std::vector<BodyOutline> outlines;

  /// Of its first shape, or its own position.
  GodotPoint middle() const {
    return outlines.empty() ? node->transform.origin : outlines[0].middle;
  }
};

/// For a scene whose walls are nodes: they stand in the middles of cells, a whole number apart.
std::optional<SceneGrid> grid_of_wall_nodes(const std::vector<PlacedPiece>& pieces) {
  constexpr int kFewestWalls = 8;
  std::vector<GodotPoint> walls;
  for (const PlacedPiece& piece : pieces) {
    if (piece.meaning != kWall) continue;
    if (piece.outlines.empty()) walls.push_back(piece.middle());
    for (const BodyOutline& outline : piece.outlines) walls.push_back(outline.middle);
  }
  if (std::ssize(walls) < kFewestWalls) return std::nullopt;
  int width = 0;
  int height = 0;
  for (const GodotPoint& wall : walls) {
    width = std::gcd(width, cell_along(wall.x - walls[0].x + 0.5, 1));
    height = std::gcd(height, cell_along(wall.y - walls[0].y + 0.5, 1));
  }
  if (width < 2 || height < 2) return std::nullopt;
  return SceneGrid{{.origin = {walls[0].x - width / 2.0, walls[0].y - height / 2.0}},
                   {static_cast<double>(width), static_cast<double>(height)}};
}

/// A tile set whose size was never set cuts each picture into several tiles, and the scene looks
/// right all the same. Gives how many tiles wide such a picture seems to be, else 1.
int scale_of_drawing(const Grid& grid) {
  int scale = std::gcd(grid.height(), grid.width());
  std::optional<Cell> first_piece;
  for (int index = 0; index < std::ssize(grid.cells()) && scale > 1; ++index) {
    const Cell cell = grid.cell_at(index);
    const auto differs_from = [&](Cell other) {
      return grid.contains(other) && ((grid[cell] ^ grid[other]) & kWall);
    };
    if (differs_from({cell.row - 1, cell.column})) scale = std::gcd(scale, cell.row);
    if (differs_from({cell.row, cell.column - 1})) scale = std::gcd(scale, cell.column);
    if (!(grid[cell] & (kPlayer | kBox | kGoal))) continue;
    first_piece = first_piece.value_or(cell);
    scale =
        std::gcd(scale, std::gcd(cell.row - first_piece->row, cell.column - first_piece->column));
  }
  return first_piece ? scale : 1;
}

class SceneReader {
 public:
  SceneReader(std::string_view text, const ReadOptions& options)
      : options_(options), places_(text), project_(options) {}

  Result<Pack> read() && {
    const Result<const GodotFile*> scene = project_.open_scene(places_.text());
    if (!scene) return scene.error();
    if ((*scene)->sections[0].attribute("format") == "1") {
      return Error{"this is a scene of Godot 2; open and save it in Godot 3 or 4", {1, 1}};
    }
    Result<std::vector<GodotNode>> nodes = node_tree_of(**scene, project_, places_);
    if (!nodes) return nodes.error();
    nodes_ = std::move(*nodes);
    for (const GodotNode& node : nodes_) {
      note_missing_scene(node);
      if (!node.is_tile_map()) continue;
      if (const Result<> done = add_tile_map(node, **scene); !done) return done.error();
    }
    if (const Result<> done = add_nodes(); !done) return done.error();
    level_.offset = nodes_[0].offset;
    for (const GodotNode& node : nodes_) doubt_settings(node);
    Result<Pack> pack =
        pack_of_one_level({level_, {}, std::move(doubts_), absences_, "scene"}, options_, places_);
    if (!pack || pack->levels.empty()) return pack;
    read_keys(**scene, *pack);
    if (const int scale = scale_of_drawing(pack->levels[0].grid); scale > 1) {
      pack->levels[0].source.doubts.push_back(
          {Doubt::Kind::Guess,
           fmt::format("all walls and pieces keep to blocks of {0} by {0} tiles; if a step "
                       "is that long, this is not the game's board",
                       scale)});
    }
    return pack;
  }

 private:
  void doubt(Doubt::Kind kind, const GodotNode& node, std::string message) {
    if (std::ranges::count(doubts_, message, &Doubt::message) > 0) return;
    doubts_.push_back({kind, std::move(message), places_.at(node.offset)});
  }

  /// Of the root, and of nodes with no place on the board, such as a game's manager.
  void doubt_settings(const GodotNode& node) {
    const bool is_root = node.parent < 0;
    const bool may_hold_rules =
        node.type == "Node" || node.type == "CanvasLayer" || node.is_panel() ||
        node.is_tile_map() ||
        ((node.type == "Node2D" || node.type.empty()) && node.property("position").text.empty());
    if (!is_root && !may_hold_rules) return;
    TileProperties settings;
    for (const GodotNode::Part& part : node.parts) {
      for (const auto& [key, text] : part.section->properties) {
        if (key.starts_with("metadata/_")) continue;  // the editor's own
        const bool is_reference =
            text.starts_with("NodePath") || part.file->resource(text) != nullptr;
        if (is_root || !is_reference)
          settings[std::string(key.substr(key.find('/') + 1))] = godot_string(text);
      }
    }
    for (Doubt& each : doubts_about_settings(settings, options_.legend, {})) {
      if (doubts_.size() >= kMostUnread) break;
      each.place = places_.at(node.offset);
      doubts_.push_back(std::move(each));
    }
  }

  /// After the tile maps, whose grid the nodes stand on.
  Result<> add_nodes() {
    std::vector<PlacedPiece> pieces;
    Flags seen = 0;
    for (PieceNode& piece : piece_nodes_of(nodes_, options_.legend)) {
      Result<std::vector<BodyOutline>> outlines =
          outlines_of(piece.shapes, project_, places_.at(piece.node->offset));
      if (!outlines) return outlines.error();
      seen |= piece.meaning;
      pieces.push_back({std::move(piece), std::move(*outlines)});
    }
    has_tile_map_ = grid_.has_value();
    if (!grid_) grid_ = grid_of_wall_nodes(pieces);
    level_.void_is_wall = options_.legend.meaning_of("-1") == kWall;
    if (!grid_) {
      // With an empty tile map, it is the scene that levels inherit from.
      const bool looks_like_level =
          (seen & kBox) && (seen & kGoal) && std::ranges::none_of(nodes_, &GodotNode::is_tile_map);
      if (!looks_like_level || !absences_.empty()) return {};
      return Error{"this scene has boxes and goals, but no tile map or walls that show its cells",
                   places_.at(nodes_[0].offset)};
    }
    if (grid_absence_ && !pieces.empty() && !find_cell_size(pieces)) {
      return Error{grid_absence_->message + ", and without it the size of a cell is not known",
                   grid_absence_->place};
    }
    return add_pieces(pieces);
  }

  Error absence_of(std::string_view what, const std::string& path, const GodotNode& node) {
    Error absence{fmt::format("the {} \"{}\" is missing", what, shortened(path, 200)),
                  places_.at(node.offset)};
    const bool is_new = std::ranges::count(absences_, absence.message, &Error::message) == 0;
    if (is_new && absences_.size() < kMostUnread) absences_.push_back(absence);
    return absence;
  }

  /// One that is placed in the level is a piece, of which only the name and the position matter.
  void note_missing_scene(const GodotNode& node) {
    const bool is_3d_model = node.missing_scene.ends_with(".glb");
    if (node.missing_scene.empty() || is_3d_model) return;
    if (node.parent >= 0 && !node.is_tile_map() && !node.property("position").text.empty()) return;
    absence_of("scene", node.missing_scene, node);
  }

  Result<SceneGrid> grid_of(const GodotNode& node, const GodotTileSet& set, bool is_of_godot_3) {
    const Place place = places_.at(node.offset);
    const std::string_view shape =
        is_of_godot_3 ? node.property("mode").text : set.property("tile_shape");
    if (!shape.empty() && shape != "0") {
      return Error{"the cells of this tile map are not squares in rows and columns", place};
    }
    constexpr std::string_view kNoHalfOffset = "2";
    const std::string_view half_offset = node.property("cell_half_offset").text;
    if (!half_offset.empty() && half_offset != kNoHalfOffset) {
      return Error{
          "this tile map shifts every other row or column by half a cell "
          "(cell_half_offset), and Sokoban is played on a grid of squares",
          place};
    }
    const std::string_view size =
        is_of_godot_3 ? node.property("cell_size").text : set.property("tile_size");
    const double usual = is_of_godot_3 ? 64 : 16;
    SceneGrid grid{node.transform, godot_point(size).value_or(GodotPoint{usual, usual})};
    if (grid.cell_size.x < 1 || grid.cell_size.y < 1) {
      return Error{"the cells of this tile map have no size", place};
    }
    if (!set.missing_file().empty()) {
      const Error absence = absence_of("tile set", set.missing_file(), node);
      if (!is_of_godot_3 && !grid_) grid_absence_ = absence;
    } else if (node.type.empty() && !absences_.empty() && !grid_) {
      grid_absence_ = absences_.back();
    }
    return grid;
  }

  std::vector<std::string> layer_names(const GodotTileLayer& layer, const GodotNode& node) const {
    std::vector<std::string> names{layer.name, node.name};
    names.insert(names.end(), node.scenes.begin(), node.scenes.end());
    if (node.parent > 0 && !nodes_[node.parent].is_tile_map()) {
      names.push_back(nodes_[node.parent].name);
    }
    return names;
  }

  Result<> add_tile_map(const GodotNode& node, const GodotFile& scene) {
    const Result<std::vector<GodotTileLayer>> layers = tile_layers_of(node, scene, places_);
    if (!layers) return layers.error();
    const Result<GodotTileSet> set = GodotTileSet::of(node, project_, places_.at(node.offset));
    if (!set) return set.error();
    for (const GodotTileLayer& from : *layers) {
      TileLayer layer{layer_names(from, node)};
      if (!from.cells.empty()) {
        const Result<SceneGrid> grid = grid_of(node, *set, from.is_of_godot_3);
        if (!grid) return grid.error();
        if (!grid_) {
          grid_ = *grid;
          grid_control_ = node.floating_control;
        }
        doubt_floating(node);
        if ((cells_ += from.cells.size()) > kMostComposedCells) {
          return too_many_cells(places_.at(node.offset));
        }
        if (is_in_step(*grid, node)) add_cells(from, *set, *grid, layer);
      }
      level_.layers.push_back(std::move(layer));
    }
    return {};
  }

  bool is_in_step(const SceneGrid& grid, const GodotNode& node) {
    constexpr int kFar = 100;
    const Cell first = grid_->cell_at(grid.middle_of({0, 0}));
    const Cell far = grid_->cell_at(grid.middle_of({kFar, kFar}));
    if (std::abs(far.row - first.row) == kFar && std::abs(far.column - first.column) == kFar) {
      return true;
    }
    doubt(Doubt::Kind::NotModelled, node,
          "the cells of this tile map differ in size from the first one's, so it was not read");
    return false;
  }

  void add_cells(const GodotTileLayer& from, const GodotTileSet& set, const SceneGrid& grid,
                 TileLayer& layer) const {
    // Only its own name counts, since a layer of walls may hang under a camera.
    const std::string& name = layer.names[layer.names[0].empty() ? 1 : 0];
    const bool is_effect =
        names_an_effect(name) && !meaning_by_legend(layer.names, options_.legend);
    std::map<GodotTileId, int> by_id;
    std::map<GameTile, int> known;  // the looks of an autotile are one tile
    for (const GodotCell& cell : from.cells) {
      const auto [entry, is_new] = by_id.try_emplace(cell.id);
      if (is_new) {
        GameTile tile =
            from.is_of_godot_3 ? set.tile_of_godot_3(cell.id) : set.tile_of_godot_4(cell.id);
        if (is_effect && is_only_an_effect(tile, {&name, 1})) tile.meaning = kFloor;
        entry->second = known.try_emplace(tile, layer.tiles.size()).first->second;
        if (entry->second == std::ssize(layer.tiles)) layer.tiles.push_back(std::move(tile));
      }
      layer.placements.push_back({grid_->cell_at(grid.middle_of(cell.cell)), entry->second,
                                  static_cast<std::uint32_t>(cell.offset)});
    }
  }

  void doubt_floating(const GodotNode& node) {
    if (!grid_control_) grid_control_ = node.floating_control;
    if (node.floating_control == grid_control_) return;
    doubt(Doubt::Kind::Guess, node,
          "where this node stands on the board depends on a control's anchors or container");
  }

  /// A wall or a goal is on all cells that its shapes cover, and a player or a box on one.
  std::vector<Cell> cells_of(const PlacedPiece& piece) {
    const GodotNode& node = *piece.node;
    const Cell own = grid_->cell_at(node.transform.origin);
    std::set<Cell> cells;
    for (const BodyOutline& outline : piece.outlines) {
      const CoveredCells covered = grid_->cells_under(outline);
      cells.insert(covered.cells.begin(), covered.cells.end());
      if ((cells_ += covered.cost) > kMostComposedCells) break;
      if (!covered.is_exact && piece.meaning == kWall) {
        doubt(Doubt::Kind::NotModelled, node, "a collision shape of this wall does not fill cells");
      }
    }
    if (cells.empty()) return {own};
    if (piece.meaning == kWall && !has_tile_map_ && cells.size() > piece.outlines.size()) {
      doubt(Doubt::Kind::Guess, node,
            "the size of a cell is guessed from the walls, which differ in size");
    }
    if (!(piece.meaning & (kBox | kPlayer))) return {cells.begin(), cells.end()};
    if (cells.size() > 1 && (piece.meaning & kBox)) {
      doubt(Doubt::Kind::NotModelled, node, "this box covers several cells, which is not modelled");
    }
    return {cells.contains(own) ? own : *cells.rbegin()};
  }

  Result<> add_pieces(const std::vector<PlacedPiece>& pieces) {
    std::map<std::string, TileLayer> by_group;
    for (const PlacedPiece& piece : pieces) {
      TileLayer& layer =
          by_group.try_emplace(piece.group, TileLayer{{piece.group}, false}).first->second;
      doubt_floating(*piece.node);
      for (const Cell cell : cells_of(piece)) {
        layer.placements.push_back({cell, static_cast<int>(layer.tiles.size()),
                                    static_cast<std::uint32_t>(piece.node->offset)});
      }
      if (cells_ > kMostComposedCells) return too_many_cells(places_.at(piece.node->offset));
      layer.tiles.push_back(piece.tile);
      // Nodes are named one by one, so their group's name is no guess.
      if (piece.meaning != own_meaning(piece.tile, options_.legend).value_or(kUnknown)) {
        layer.tiles.back().meaning = piece.meaning;
      }
    }
    for (auto& [group, layer] : by_group) level_.layers.push_back(std::move(layer));
    return {};
  }

  /// Without the tile set: the one size of a cell that the pieces keep to, and that makes the level
  /// sound. That is a guess, and the missing file is reported as one.
  bool find_cell_size(const std::vector<PlacedPiece>& pieces) {
    const GodotPoint first = pieces[0].node->transform.origin;
    int spacing = 0;
    for (const PlacedPiece& piece : pieces) {
      const GodotPoint at = piece.node->transform.origin;
      if (piece.meaning == kUnknown) continue;
      spacing = std::gcd(spacing, std::gcd(cell_along(at.x - first.x + 0.5, 1),
                                           cell_along(at.y - first.y + 0.5, 1)));
    }
    const std::size_t tile_layers = level_.layers.size();
    const std::size_t doubts = doubts_.size();
    std::vector<double> sizes;
    for (const int size : {8, 16, 24, 32, 48, 64, 96, 128}) {
      if (spacing % size != 0) continue;
      grid_->cell_size = {1.0 * size, 1.0 * size};
      if (add_pieces(pieces) && compose(level_, options_).faults == 0) sizes.push_back(size);
      level_.layers.resize(tile_layers);
      doubts_.resize(doubts);
    }
    if (sizes.size() == 1) grid_->cell_size = {sizes[0], sizes[0]};
    return sizes.size() == 1;
  }

  /// From the exported variables and the metadata of the scene's root.
  void read_keys(const GodotFile& scene, Pack& pack) {
    if (nodes_[0].parts.empty() || nodes_[0].parts.back().file != &scene) return;
    Literal keys{.kind = Literal::Kind::Group};
    for (const auto& [key, text] : nodes_[0].parts.back().section->properties) {
      if (text.size() < 2 || !text.starts_with('"')) continue;
      keys.items.push_back({Literal::Kind::String, false, key.substr(key.find('/') + 1), text,
                            text.substr(1, text.size() - 2)});
    }
    read_level_keys(keys, options_, places_, {pack.levels[0], pack.spans[0], pack.unread});
  }

  const ReadOptions& options_;
  PlaceIndex places_;
  GodotProject project_;
  std::vector<GodotNode> nodes_;
  std::optional<SceneGrid> grid_;  ///< of the first tile map, which the board's cells are those of
  bool has_tile_map_ = false;
  std::optional<Error> grid_absence_;  ///< the file that has the size of a cell is missing
  std::optional<int> grid_control_;    ///< the `floating_control` of what the grid was taken from
  LayeredLevel level_;
  std::size_t cells_ = 0;
  std::vector<Doubt> doubts_;
  std::vector<Error> absences_;
};

}  // namespace

Result<Pack> read_godot_scene(std::string_view text, const ReadOptions& options) {
  return SceneReader(text, options).read();
}

}  // namespace sokoscope
