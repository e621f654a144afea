#include "core/format/layers/tile_changes.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/format/saving/movement.h"
#include "core/format/saving/values.h"
#include "core/model/limits.h"
#include "core/model/region.h"

namespace sokoscope {
namespace {

/// Floor beyond the walls, which games draw otherwise than the floor within.
constexpr Flags kBeyondWalls = 32;

/// One thing on a cell.
struct Stroke {
  int layer = 0;
  const GameTile* tile = nullptr;
  Flags flags = kFloor;
  int placement = -1;
};

using Stack = std::vector<Stroke>;

/// `grid` with kBeyondWalls where it applies; none if the player is out there too.
std::optional<Grid> with_outside_marked(Grid grid) {
  const std::vector<bool> is_outside = flooded(grid, edge_of(grid));
  for (int index = 0; index < std::ssize(is_outside); ++index) {
    Flags& flags = grid[grid.cell_at(index)];
    if (is_outside[index] && (flags & kPlayer)) return std::nullopt;
    if (is_outside[index] && flags == kFloor) flags = kBeyondWalls;
  }
  return grid;
}

std::string name_of_tile(const GameTile& tile) {
  return tile.values.empty() ? tile.spelling : tile.values[0];
}

/// How a level builds each kind of cell.
class CellRecipes {
 public:
  CellRecipes(const LayeredLevel& level, const Legend& legend) : level_(level), legend_(legend) {}

  void learn(Flags kind, const Stack& stack) {
    std::vector<const GameTile*> tiles;
    for (const Stroke& stroke : stack) {
      tiles.push_back(stroke.tile);
      if (stroke.flags != kFloor) singles_.try_emplace(stroke.flags, stroke);
    }
    const int count = ++counts_[{kind, tiles}];
    Example& best = examples_[kind];
    if (count > best.count) best = {stack, count};
  }

  std::optional<Stack> stack_for(Flags kind) const {
    if (kind & kUnknown) return std::nullopt;
    if (const auto example = examples_.find(kind); example != examples_.end()) {
      return example->second.stack;
    }
    if (kind == kBeyondWalls || kind == kFloor) return bare_floor(kind);
    if (const auto single = singles_.find(kind); single != singles_.end()) {
      return on_top_of(*stack_for(kFloor), single->second);
    }
    const Flags ground = kind & ~(kWholeBox | kPlayer);
    const std::optional<Stroke> mover = lone_tile_for(kind & ~ground);
    if (ground != kFloor && ground != kind && mover) {
      const std::optional<Stack> below = stack_for(ground);
      auto both = below ? on_top_of(*below, *mover) : std::nullopt;
      if (both) return both;
    }
    const std::optional<Stroke> spare = lone_tile_for(kind);
    return spare ? on_top_of(*stack_for(kFloor), *spare) : std::nullopt;
  }

 private:
  struct Example {
    Stack stack;
    int count = 0;
  };

  /// None where the stroke would replace more than floor.
  std::optional<Stack> on_top_of(Stack stack, const Stroke& stroke) const {
    const auto below = std::ranges::find(stack, stroke.layer, &Stroke::layer);
    if (level_.layers[stroke.layer].is_grid && below != stack.end()) {
      if (below->flags != kFloor) return std::nullopt;
      stack.erase(below);
    }
    stack.push_back(stroke);
    return stack;
  }

  const GameTile* spare_tile_for(Flags kind) const {
    const auto found = std::ranges::find_if(level_.spare_tiles, [&](const GameTile& tile) {
      return own_meaning(tile, legend_) == kind;
    });
    return found == level_.spare_tiles.end() ? nullptr : &*found;
  }

  /// A tile that the level uses, else a spare one on the grid that holds the most like it.
  std::optional<Stroke> lone_tile_for(Flags kind) const {
    if (const auto single = singles_.find(kind); single != singles_.end()) return single->second;
    const GameTile* tile = spare_tile_for(kind);
    if (tile == nullptr) return std::nullopt;
    for (const Flags like : {Flags(kind & ~kGoal), kind, Flags(kind | kGoal), kBox, kWall}) {
      const auto single = singles_.find(like);
      if (single == singles_.end() || !level_.layers[single->second.layer].is_grid) continue;
      return Stroke{single->second.layer, tile, kind};
    }
    return std::nullopt;
  }

  /// For a level that has no such cell to copy.
  Stack bare_floor(Flags kind) const {
    if (kind == kBeyondWalls) {
      const std::string outside = legend_.value_of_outside();
      const auto tile = std::ranges::find(level_.spare_tiles, outside, &GameTile::spelling);
      Stack stack = *stack_for(kFloor);
      if (legend_.names_outside() && tile != level_.spare_tiles.end() && stack.size() == 1) {
        stack[0].tile = &*tile;
      }
      return stack;
    }
    const auto under_player = examples_.find(kPlayer);
    Stack stack = under_player != examples_.end() ? under_player->second.stack : Stack();
    std::erase_if(stack, [](const Stroke& stroke) { return stroke.flags != kFloor; });
    return stack;
  }

  const LayeredLevel& level_;
  const Legend& legend_;
  std::map<std::pair<Flags, std::vector<const GameTile*>>, int> counts_;
  std::map<Flags, Example> examples_;
  std::map<Flags, Stroke> singles_;
};

class ChangePlanner {
 public:
  ChangePlanner(const LayeredLevel& level, const Composition& old, const CellRange& area,
                const Legend& legend)
      : level_(level),
        area_(area),
        stacks_(static_cast<std::size_t>(area.height()) * area.width()),
        recipes_(level, legend),
        result_{std::vector<LayerChanges>(level.layers.size())} {
    for (int layer = 0; layer < std::ssize(level.layers); ++layer) {
      const TileLayer& from = level.layers[layer];
      for (int index = 0; index < std::ssize(from.placements); ++index) {
        const Placement& placement = from.placements[index];
        const GameTile& tile = from.tiles[placement.tile];
        if (tile.is_gap || !area.contains(placement.cell)) continue;
        const Cell cell{placement.cell.row - area.top, placement.cell.column - area.left};
        stacks_[cell.row * area.width() + cell.column].push_back(
            {layer, &tile, old.meanings[layer][placement.tile], index});
      }
    }
  }

  /// Both grids cover the area. `moves_cells` is as in BoardChanges.
  Result<BoardChanges> plan(Grid before, Grid after, bool moves_cells) && {
    ValueTally stacks;
    const std::optional<Grid> marked_before = with_outside_marked(before);
    const std::optional<Grid> marked_after = with_outside_marked(after);
    for (std::size_t index = 0; index < stacks_.size(); ++index) {
      const Flags kind = (marked_before ? *marked_before : before).cells()[index];
      if (kind == kBeyondWalls && !is_mapped(index)) continue;
      recipes_.learn(kind, stacks_[index]);
      if (moves_cells && kind != kBeyondWalls)
        stacks.change(0, kind, name_of_stack(index, kind), 0);
    }
    if (const Result<> plain = stacks.check_one_value_a_kind(); !plain) return plain.error();
    if (marked_before && marked_after) {
      before = *marked_before;
      after = *marked_after;
    }
    for (int index = 0; index < std::ssize(stacks_); ++index) {
      const Flags kind = after.cells()[index];
      if (kind == before.cells()[index]) continue;
      const std::optional<Stack> wanted = recipes_.stack_for(kind);
      if (!wanted) {
        return export_only(
            fmt::format("the file has no tile for \"{}\"", describe(kind, after.labels)));
      }
      const Cell cell = after.cell_at(index);
      tally_change(before.cells()[index], stacks_[index], kind, *wanted);
      change_cell({cell.row + area_.top, cell.column + area_.left}, stacks_[index], *wanted,
                  (kind | before.cells()[index]) & (kBeyondWalls | kWall));
    }
    if (const Result<> kept = tiles_.check_none_is_exchanged(); !kept) return kept.error();
    for (LayerChanges& layer : result_.layers) pair_up_moves(layer.changes);
    const Stack outside = *recipes_.stack_for(kBeyondWalls);
    for (const Stroke& stroke : outside) result_.layers[stroke.layer].filler = stroke.tile;
    return std::move(result_);
  }

 private:
  /// What stands on a cell. The ground under a wall does not show, and is left out.
  std::string name_of_stack(std::size_t index, Flags kind) const {
    std::string name;
    for (const Stroke& stroke : stacks_[index]) {
      if (kind == kWall && stroke.flags == kFloor) continue;
      name.append(name.empty() ? "" : " with ").append(name_of_tile(*stroke.tile));
    }
    return name;
  }

  /// Counts the tiles that a changed cell loses and gains on the grids. Things in lists are moved,
  /// and so stay what they are.
  void tally_change(Flags old_kind, const Stack& present, Flags kind, const Stack& wanted) {
    const auto count = [&](Flags of_cell, const Stack& stack, const Stack& other, int change) {
      for (const Stroke& stroke : stack) {
        const auto stays = [&](const Stroke& each) {
          return each.layer == stroke.layer && each.flags == stroke.flags;
        };
        const bool is_hidden = stroke.flags == kFloor && (of_cell & (kWall | kBeyondWalls));
        if (is_hidden || !level_.layers[stroke.layer].is_grid ||
            std::ranges::any_of(other, stays)) {
          continue;
        }
        tiles_.change(stroke.layer, stroke.flags, name_of_tile(*stroke.tile), change);
      }
    };
    count(old_kind, present, wanted, -1);
    count(kind, wanted, present, 1);
  }

  bool is_mapped(std::size_t index) const {
    const int at = static_cast<int>(index);
    return level_.extent.empty() || level_.extent.contains({area_.top + at / area_.width(),
                                                            area_.left + at % area_.width()});
  }

  /// What already does the job stays, and so does a floor tile under a piece that comes or goes.
  void change_cell(Cell cell, const Stack& present, Stack wanted, bool is_rebuilt) {
    for (const Stroke& stroke : present) {
      const auto same = std::ranges::find_if(wanted, [&](const Stroke& other) {
        return other.layer == stroke.layer && other.flags == stroke.flags &&
               (stroke.flags != kFloor || !is_rebuilt || other.tile == stroke.tile);
      });
      std::vector<TileChange>& changes = result_.layers[stroke.layer].changes;
      if (same != wanted.end()) {
        wanted.erase(same);
      } else if (stroke.flags == kFloor && !is_rebuilt) {
        continue;
      } else if (!level_.layers[stroke.layer].is_grid) {
        changes.push_back({TileChange::Kind::Remove, cell, stroke.tile, stroke.placement});
        flags_of_[stroke.tile] = stroke.flags;
      } else if (std::ranges::count(wanted, stroke.layer, &Stroke::layer) == 0) {
        changes.push_back({TileChange::Kind::Set, cell});
      }
    }
    for (const Stroke& stroke : wanted) {
      const bool is_grid = level_.layers[stroke.layer].is_grid;
      result_.layers[stroke.layer].changes.push_back(
          {is_grid ? TileChange::Kind::Set : TileChange::Kind::Copy, cell, stroke.tile,
           stroke.placement});
      flags_of_[stroke.tile] = stroke.flags;
    }
  }

  void pair_up_moves(std::vector<TileChange>& changes) {
    std::multimap<Flags, TileChange> removals;
    std::erase_if(changes, [&](const TileChange& change) {
      if (change.kind == TileChange::Kind::Remove) removals.emplace(flags_of_[change.tile], change);
      return change.kind == TileChange::Kind::Remove;
    });
    for (TileChange& change : changes) {
      if (change.kind != TileChange::Kind::Copy) continue;
      const auto removal = removals.lower_bound(flags_of_[change.tile]);
      if (removal == removals.end() || removal->first != flags_of_[change.tile]) continue;
      change = {TileChange::Kind::Move, change.cell, change.tile, removal->second.placement};
      removals.erase(removal);
    }
    for (const auto& removal : removals) changes.push_back(removal.second);
  }

  const LayeredLevel& level_;
  CellRange area_;
  std::vector<Stack> stacks_;
  CellRecipes recipes_;
  std::map<const GameTile*, Flags> flags_of_;
  ValueTally tiles_;
  BoardChanges result_;
};

}  // namespace

Result<BoardChanges> changes_for(const LayeredLevel& level, const Grid& wanted, Cell least,
                                 const ReadOptions& options) {
  const Composition old = compose(level, options);
  const Region region = content_of(wanted);
  const CellRange content = CellRange::of_size(region.corner, region.height, region.width);
  if (old.grid.empty() || content.empty()) return export_only("the level has no board");
  const Cell overlay = best_overlay(old.grid, wanted);
  const Cell origin{std::max(old.origin.row - overlay.row, least.row - content.top),
                    std::max(old.origin.column - overlay.column, least.column - content.left)};
  const CellRange board = CellRange::of_size(
      {origin.row + content.top, origin.column + content.left}, content.height(), content.width());
  CellRange area = CellRange::of_size(old.origin, old.grid.height(), old.grid.width());
  area.include(board);
  const auto over_area = [&](const Grid& grid, Cell corner) {
    return grid.window({area.top - corner.row, area.left - corner.column}, area.height(),
                       area.width());
  };
  if (area.height() > 4 * kMaxSide || area.width() > 4 * kMaxSide) {
    return export_only("the level lies too far from the corner of its map");
  }
  const bool is_shifted =
      origin != Cell{old.origin.row - overlay.row, old.origin.column - overlay.column};
  const bool moves_cells = is_shifted || is_turned(old.grid, wanted);
  Result<BoardChanges> changes =
      ChangePlanner(level, old, area, options.legend)
          .plan(over_area(old.grid, old.origin), over_area(wanted, origin), moves_cells);
  if (!changes) return changes;
  changes->board = board;
  changes->moves_cells = moves_cells;
  return changes;
}

}  // namespace sokoscope
