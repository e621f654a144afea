#include <fmt/core.h>

#include <set>
#include <tuple>

#include "core/format/pieces/arrangement.h"
#include "core/format/pieces/pieces.h"
#include "core/model/region.h"

namespace sokoscope {
namespace {

/// How well a file's levels come out in one way of reading their coordinates.
struct CoordinateTrial {
  Coordinates coordinates;
  int unsound_levels = 0;
  std::int64_t faults = 0;
  std::set<std::string> values_under_pieces;  ///< that mean nothing yet; floor is few of them
  std::vector<std::size_t> boards;            ///< hashes
  bool has_walls = false;
  std::int64_t misplaced = 0;  ///< points

  auto badness() const { return std::tuple(unsound_levels, faults, values_under_pieces.size()); }
};

/// The fewest of a level's points that must be typos: those off the map, the pieces in a wall or on
/// another, and those that are not in the room which holds the most.
std::int64_t misplaced_points(const Arrangement& arrangement) {
  const Composition& composition = arrangement.composition;
  const Grid& grid = composition.grid;
  std::int64_t misplaced = 0;
  std::vector<Cell> pieces;
  std::set<std::pair<Cell, bool>> filled;  // a goal has room for one box or player
  for (std::size_t index = 0; index < arrangement.level.layers.size(); ++index) {
    const TileLayer& layer = arrangement.level.layers[index];
    if (layer.is_grid || grid.empty()) continue;
    for (const Placement& placement : layer.placements) {
      const Flags flags = composition.meanings[index][placement.tile];
      const Cell cell{placement.cell.row - composition.origin.row,
                      placement.cell.column - composition.origin.column};
      const CellRange& extent = arrangement.level.extent;
      if (!extent.empty() && !extent.contains(placement.cell)) {
        ++misplaced;
      } else if (flags & (kPlayer | kBox | kGoal)) {
        const bool has_room = grid.contains(cell) && !(grid[cell] & kWall) &&
                              filled.emplace(cell, flags == kGoal).second;
        if (has_room) pieces.push_back(cell);
        misplaced += !has_room;
      } else if (flags & kBeyondClassic) {
        misplaced += !grid.contains(cell) || (grid[cell] & kWall);
      }
    }
  }
  misplaced += arrangement.unplaced_points;
  // Unless the first piece is the stray one, the most share its room; else they share the last's.
  std::ptrdiff_t most = 0;
  for (const std::size_t start : {std::size_t{0}, pieces.size() - 1}) {
    if (pieces.empty()) break;
    const std::vector<bool> room = flooded(grid, {pieces[start]});
    most = std::max(
        most, std::ranges::count_if(pieces, [&](Cell cell) { return room[grid.index_of(cell)]; }));
  }
  return misplaced + std::ssize(pieces) - most;
}

CoordinateTrial try_coordinates(const Coordinates& coordinates,
                                const std::vector<FoundLevel>& levels, ReadOptions options,
                                PlaceIndex& places) {
  options.keeps_values = true;
  CoordinateTrial trial{coordinates};
  for (const FoundLevel& level : levels) {
    const Arrangement arrangement = arrange(level, coordinates, options, places);
    const Composition& composition = arrangement.composition;
    trial.misplaced += misplaced_points(arrangement);
    trial.unsound_levels += composition.faults > 0;
    trial.faults += composition.faults;
    trial.boards.push_back(composition.grid.hash());
    trial.has_walls |= composition.grid.count(kWall) > 0 || composition.strays.empty();
    for (const Stray& stray : composition.strays) {
      if (composition.grid[stray.cell] != kUnknown) trial.values_under_pieces.insert(stray.symbol);
    }
  }
  return trial;
}

std::optional<std::string_view> first_bare_pair(const std::vector<FoundLevel>& levels) {
  for (const FoundLevel& level : levels) {
    for (const LevelPart& part : level.parts) {
      if (!part.list || (part.kinds == kUnknown && !part.names_other_kind())) continue;
      const auto bare = std::ranges::find_if(part.list->points, &WrittenPoint::is_bare);
      if (bare != part.list->points.end()) return bare->text;
    }
  }
  return std::nullopt;
}

/// Doubts the levels that `other` shows otherwise, unless it takes two typos more than `chosen`.
void doubt_close_call(const CoordinateTrial& chosen, const CoordinateTrial& other,
                      const Doubt& doubt, std::map<std::size_t, Doubt>& doubts) {
  if (other.misplaced >= chosen.misplaced + 2) return;
  for (std::size_t level = 0; level < chosen.boards.size(); ++level) {
    if (chosen.boards[level] != other.boards[level]) doubts.try_emplace(level, doubt);
  }
}

Doubt doubt_about_order(PairOrder order) {
  return {.kind = Doubt::Kind::Guess,
          .message = fmt::format("the order of the pairs is a guess: they are shown as {}, and one "
                                 "typo could be all that speaks for that",
                                 order == PairOrder::ColumnRow ? "x,y" : "row,column"),
          .advice = ErrorKind::NeedsPairOrder};
}

}  // namespace

Result<PairOrder> parse_pair_order(std::string_view text) {
  if (equals_any_case(text, "xy")) return PairOrder::ColumnRow;
  if (equals_any_case(text, "rc")) return PairOrder::RowColumn;
  return Error{"the order of a pair is xy, for column and row, or rc, for row and column"};
}

std::string_view name_of(PairOrder order) {
  if (order == PairOrder::Either) return {};
  return order == PairOrder::ColumnRow ? "xy" : "rc";
}

Result<ChosenCoordinates> choose_coordinates(const std::vector<FoundLevel>& levels,
                                             const ReadOptions& options, PlaceIndex& places) {
  const std::optional<std::string_view> bare = first_bare_pair(levels);
  std::vector<PairOrder> orders{options.pairs};
  if (options.pairs == PairOrder::Either) orders = {PairOrder::ColumnRow, PairOrder::RowColumn};
  if (!bare) orders.resize(1);
  // Lua counts from 1, though not every game in it does.
  const bool is_lua = lower_case(options.file_name).ends_with(".lua");
  if (orders.size() == 1 && !is_lua) return ChosenCoordinates{{orders[0]}};
  std::map<PairOrder, std::map<std::size_t, Doubt>> doubts;
  std::vector<CoordinateTrial> trials;
  for (const PairOrder order : orders) {
    CoordinateTrial& best =
        trials.emplace_back(try_coordinates({order, is_lua}, levels, options, places));
    if (!is_lua) continue;
    CoordinateTrial from_zero = try_coordinates({order, 0}, levels, options, places);
    if (!(from_zero.badness() < best.badness())) continue;
    doubt_close_call(from_zero, best,
                     {Doubt::Kind::Guess,
                      "the coordinates are shown as counted from 0, though Lua counts from 1, and "
                      "one typo could be all that speaks for that"},
                     doubts[order]);
    best = std::move(from_zero);
  }
  const CoordinateTrial& first = trials.front();
  const CoordinateTrial& last = trials.back();
  const bool is_last_best = last.badness() < first.badness();
  const bool can_tell = first.badness() != last.badness() || first.boards == last.boards;
  if (can_tell || options.keeps_values || !first.has_walls) {
    const CoordinateTrial& best = is_last_best ? last : first;
    const PairOrder order = best.coordinates.order;
    doubt_close_call(best, is_last_best ? first : last, doubt_about_order(order), doubts[order]);
    return ChosenCoordinates{best.coordinates, std::move(doubts[order])};
  }
  return Error{.message = first.unsound_levels == 0
                              ? "these pairs make a sound level as x,y and as row,column"
                              : "nothing tells whether these pairs are x,y or row,column",
               .place = places.of(*bare),
               .kind = ErrorKind::NeedsPairOrder};
}

}  // namespace sokoscope
