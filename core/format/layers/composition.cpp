#include "core/format/layers/composition.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "core/format/layers/named_kinds.h"
#include "core/format/layers/unmodelled.h"
#include "core/model/limits.h"
#include "core/model/region.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

constexpr Flags kMovers = kBox | kPlayer;
constexpr Flags kPieces = kMovers | kGoal;
constexpr Flags kFixtures = kPlate | kDoor | kExit;

/// The rectangles around a level's things.
struct LevelRanges {
  CellRange known;    ///< walls and pieces
  CellRange content;  ///< and unknown tiles
  CellRange filled;   ///< and floor
  CellRange whole;    ///< and gaps, and the declared size
  Flags seen = 0;
  int pieces_off_map = 0;
};

LevelRanges ranges_of(const LayeredLevel& level, const TileMeanings& meanings) {
  LevelRanges ranges{.whole = level.extent};
  for (std::size_t index = 0; index < level.layers.size(); ++index) {
    const TileLayer& layer = level.layers[index];
    for (const Placement& placement : layer.placements) {
      const Flags flags = meanings[index][placement.tile];
      ranges.seen |= flags;
      ranges.whole.include(placement.cell);
      if (!layer.tiles[placement.tile].is_gap) ranges.filled.include(placement.cell);
      if (flags != kFloor) ranges.content.include(placement.cell);
      if (flags & (kWall | kPieces | kFixtures)) ranges.known.include(placement.cell);
      ranges.pieces_off_map += (flags & (kWall | kPieces)) && !level.extent.empty() &&
                               !level.extent.contains(placement.cell);
    }
  }
  return ranges;
}

/// Lays the layers over each other on one rectangle.
class LayerCanvas {
 public:
  LayerCanvas(const LayeredLevel& level, const TileMeanings& meanings, const CellRange& range)
      : range_(range), grid_(range.height(), range.width()), cells_(grid_.cells().size()) {
    for (int layer = 0; layer < std::ssize(level.layers); ++layer) {
      add_layer(level.layers[layer], meanings[layer], layer);
    }
    for (int index = 0; index < std::ssize(cells_); ++index) {
      if (cells_[index].rank == Rank::None) cells_[index].offset = level.offset;
      if (level.void_is_wall && cells_[index].rank < Rank::Floor) {
        grid_[grid_.cell_at(index)] = kWall;
      }
    }
    reach_ = flooded(grid_, grid_.find(kPlayer));
  }

  bool is_open() const {
    return std::ranges::any_of(edge_of(grid_),
                               [&](Cell cell) { return reach_[grid_.index_of(cell)]; });
  }

  bool is_closed() const { return grid_.count(kPlayer) > 0 && !is_open(); }

  std::ptrdiff_t pieces_in_walls() const {
    return std::ranges::count_if(grid_.cells(),
                                 [](Flags flags) { return (flags & kWall) && (flags & kPieces); });
  }

  CellRange reached_range() const {
    CellRange reached;
    for (int index = 0; index < std::ssize(reach_); ++index) {
      const Cell cell = grid_.cell_at(index);
      if (reach_[index]) reached.include(Cell{cell.row + range_.top, cell.column + range_.left});
    }
    return reached;
  }

  /// `kept` lies within the canvas.
  Composition cut_to(const CellRange& kept, bool shows_clashes) const {
    const Cell corner{kept.top - range_.top, kept.left - range_.left};
    Composition result{.grid = grid_.window(corner, kept.height(), kept.width()),
                       .origin = kept.corner(),
                       .is_open = is_open()};
    result.faults =
        result.is_open + (grid_.count(kPlayer) > 1) + (grid_.count(kBox) != grid_.count(kGoal));
    for (const auto& [game_cell, tile] : unknown_) {
      const Cell cell{game_cell.row - kept.top, game_cell.column - kept.left};
      if (!result.grid.contains(cell) || !(result.grid[cell] & kUnknown)) continue;
      // Whoever works a legend out must know that tile 7 is a door.
      const auto name = std::ranges::find_if(tile->names, names_a_mechanic);
      const bool shows_name = !shows_clashes && name != tile->names.end();
      result.strays.push_back({cell, shows_name             ? *name
                                     : tile->values.empty() ? "?"
                                                            : tile->values[0]});
    }
    const bool has_player = grid_.count(kPlayer) > 0;
    for (int index = 0; index < std::ssize(result.grid.cells()); ++index) {
      const Cell cell = result.grid.cell_at(index);
      const int from = grid_.index_of({cell.row + corner.row, cell.column + corner.column});
      result.offsets.push_back(cells_[from].offset);
      Flags& flags = result.grid[cell];
      if ((flags & kWall) || (has_player && !reach_[from])) flags &= ~kSurfaceKinds;
      const std::string clash = clash_in(flags, cells_[from].is_doubled);
      const bool is_lost = !reach_[from] && !!(flags & kBox) != !!(flags & kGoal);
      result.faults += !clash.empty() || is_lost;
      if (!shows_clashes) continue;
      if (!clash.empty()) result.strays.push_back({cell, clash});
      if (!clash.empty() || (flags & kUnknown)) flags = kUnknown;
    }
    std::ranges::stable_sort(result.strays,
                             [](const Stray& a, const Stray& b) { return a.cell < b.cell; });
    return result;
  }

 private:
  /// Of the things on a cell, the place of the highest is the cell's.
  enum class Rank : std::uint8_t { None, Gap, GapInWalls, Floor, Wall, Goal, Mover, Unknown };

  struct PaintedCell {
    std::uint32_t offset = 0;
    int layer_of_mover = -1;
    Rank rank = Rank::None;
    bool is_doubled = false;
  };

  static Rank rank_of(Flags flags) {
    if (flags & kUnknown) return Rank::Unknown;
    if (flags & kMovers) return Rank::Mover;
    if (flags & (kGoal | kFixtures)) return Rank::Goal;
    return flags & kWall ? Rank::Wall : Rank::Floor;
  }

  static std::string clash_in(Flags flags, bool is_doubled) {
    if ((flags & kWall) && (flags & (kPieces | kFixtures))) {
      return fmt::format("{} in a wall", describe(flags & (kPieces | kFixtures)));
    }
    if ((flags & kMovers) == kMovers) return "player and box on one cell";
    if (!is_doubled) return {};
    return flags & kBox ? "two boxes on one cell" : "two players on one cell";
  }

  void add_layer(const TileLayer& layer, const std::vector<Flags>& meanings, int index) {
    const Rank of_gap = std::ranges::count(meanings, kWall) > 0 ? Rank::GapInWalls : Rank::Gap;
    for (const Placement& placement : layer.placements) {
      if (!range_.contains(placement.cell)) continue;
      const Cell cell{placement.cell.row - range_.top, placement.cell.column - range_.left};
      const GameTile& tile = layer.tiles[placement.tile];
      const Flags flags = meanings[placement.tile];
      PaintedCell& painted = cells_[grid_.index_of(cell)];
      if (flags & kUnknown) unknown_.emplace_back(placement.cell, &tile);
      if ((flags & kWall) && painted.rank == Rank::Unknown) {
        grid_[cell] &= ~kUnknown;  // whatever lies under a wall, nobody gets there
        painted.rank = Rank::None;
      }
      if (flags & kMovers) {
        painted.is_doubled |= painted.layer_of_mover == index;
        painted.layer_of_mover = index;
      }
      grid_[cell] |= flags;
      const Rank rank = tile.is_gap ? of_gap : rank_of(flags);
      if (rank < painted.rank) continue;
      painted.rank = rank;
      painted.offset = placement.offset;
    }
  }

  CellRange range_;
  Grid grid_;
  std::vector<PaintedCell> cells_;
  std::vector<std::pair<Cell, const GameTile*>> unknown_;
  std::vector<bool> reach_;
};

struct Attempt {
  Composition composition;
  std::ptrdiff_t pieces_in_walls = 0;
  Flags seen = 0;
};

Attempt compose_with(const LayeredLevel& level, const ReadOptions& options, TileMeanings meanings) {
  LevelRanges ranges = ranges_of(level, meanings);
  if (level.void_is_wall && !ranges.filled.empty()) {
    const CellRange& filled = ranges.filled;
    ranges.known = {filled.top - 1, filled.left - 1, filled.bottom + 1, filled.right + 1};
    ranges.content = ranges.whole = ranges.known;
    ranges.seen |= kWall;
  }
  const auto over_limit = [&](const CellRange& range) {
    return Attempt{{.over_limit = side_limit_of(range), .faults = 1 << 20}, 0, ranges.seen};
  };
  CellRange kept = ranges.known;
  if (!side_limit_of(kept).empty()) return over_limit(kept);
  LayerCanvas canvas(level, meanings, kept);
  if (!canvas.is_closed()) {
    kept = ranges.content.empty() ? ranges.filled : ranges.content;
    if (!side_limit_of(kept).empty()) return over_limit(kept);
    canvas =
        LayerCanvas(level, meanings, side_limit_of(ranges.whole).empty() ? ranges.whole : kept);
    kept.include(canvas.reached_range());
  }
  if (kept.empty()) return {{.meanings = std::move(meanings)}};
  Attempt attempt{canvas.cut_to(kept, !options.keeps_values), canvas.pieces_in_walls(),
                  ranges.seen};
  attempt.composition.faults += ranges.pieces_off_map;
  attempt.composition.meanings = std::move(meanings);
  return attempt;
}

/// With no kinds beyond the classic ones, but those that the legend names.
Composition compose_classic(const LayeredLevel& level, const ReadOptions& options) {
  const auto attempt = [&](Distrust distrust) {
    return compose_with(level, options, meanings_of(level, options.legend, distrust));
  };
  Attempt trusting = attempt(Distrust::None);
  // A kind that has a layer of its own is missing for real if that layer is empty.
  Flags accounted_for = trusting.seen;
  for (const TileLayer& layer : level.layers) {
    accounted_for |= meaning_of_names(layer.names, options.legend).value_or(kFloor);
  }
  if ((accounted_for & (kWall | kPieces)) != (kWall | kPieces)) {
    return attempt(Distrust::AllButWallLayers).composition;
  }
  const Grid& grid = trusting.composition.grid;
  // A piece or two in a wall is a slip. With more, the walls are not all walls.
  if (trusting.pieces_in_walls > 2) return attempt(Distrust::Walls).composition;
  if (grid.count(kBox) == grid.count(kGoal)) return std::move(trusting.composition);
  return attempt(Distrust::PiecesOnSheets).composition;
}

}  // namespace

Error too_many_cells(Place place) {
  return {.message = fmt::format("this file is past the limit of {} cells in all",
                                 grouped(kMostComposedCells)),
          .place = place,
          .kind = ErrorKind::OverLimit};
}

std::string side_limit_of(const CellRange& range) {
  if (range.width() <= kMaxSide && range.height() <= kMaxSide) return {};
  return fmt::format("the board is {} than the limit of {} cells",
                     range.width() > kMaxSide ? "wider" : "taller", grouped(kMaxSide));
}

Composition compose(const LayeredLevel& level, const ReadOptions& options) {
  Composition plain = compose_classic(level, options);
  plain.grid.labels = options.legend.labels();
  std::optional<NamedKinds> named = named_kinds_in(level, plain, options.legend);
  if (!named) return plain;
  Composition whole = compose_with(level, options, std::move(named->meanings)).composition;
  // A door in the outer wall leads to the next level.
  if (whole.grid.empty() || (whole.is_open && !plain.is_open)) return plain;
  whole.grid.labels = std::move(named->labels);
  whole.assumptions = std::move(named->assumptions);
  for (Doubt& assumption : whole.assumptions) {
    for (Cell& cell : assumption.cells)
      cell = {cell.row - whole.origin.row, cell.column - whole.origin.column};
    std::erase_if(assumption.cells, [&](Cell cell) { return !whole.grid.contains(cell); });
  }
  return whole;
}

Level level_of(Composition composition, const LayeredLevel& layered, PlaceIndex& places) {
  Level level{.grid = std::move(composition.grid)};
  LevelSource& source = level.source;
  source.strays = std::move(composition.strays);
  source.over_limit = std::move(composition.over_limit);
  source.assumptions = std::move(composition.assumptions);
  for (int index = 0; index < std::ssize(composition.offsets); ++index) {
    const Cell cell = level.grid.cell_at(index);
    const Place place = places.at(composition.offsets[index]);
    if (cell.column > 0) {
      PlaceRun& run = source.runs.back();
      const int taken = cell.column - run.first.column;
      if (taken == 1 && place.line == run.place.line) run.step = place.column - run.place.column;
      if (place == Place{run.place.line, run.place.column + taken * run.step}) continue;
    }
    source.runs.push_back({cell, place});
  }
  source.corner = source.runs.empty() ? places.at(layered.offset) : source.runs[0].place;
  return level;
}

std::optional<Error> lack_of_legend(const Pack& pack, const ReadOptions& options,
                                    std::string_view subject) {
  if (options.keeps_values) return std::nullopt;
  Flags seen = 0;
  const LevelSource* first = nullptr;
  for (const Level& level : pack.levels) {
    for (const Flags flags : level.grid.cells()) seen |= flags;
    if (level.source.rules == "edge=wall") seen |= kWall;
    if (first == nullptr && !level.source.strays.empty()) first = &level.source;
  }
  // Pieces may be hidden by the unknown floor that they stand on.
  const bool says_enough = (seen & kWall) && ((seen & kPieces) || !options.legend.empty());
  if (first == nullptr || says_enough) return std::nullopt;
  return Error{.message = fmt::format("{} need a legend: nothing says what \"{}\" means", subject,
                                      shortened(first->strays[0].symbol, 40)),
               .place = first->place_of(first->strays[0].cell),
               .kind = ErrorKind::NeedsLegend};
}

}  // namespace sokoscope
