#include <set>
#include <tuple>

#include "core/format/pieces/arrangement.h"
#include "core/format/pieces/pieces.h"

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

  auto badness() const { return std::tuple(unsound_levels, faults, values_under_pieces.size()); }
};

CoordinateTrial try_coordinates(const Coordinates& coordinates,
                                const std::vector<FoundLevel>& levels, ReadOptions options,
                                PlaceIndex& places) {
  options.keeps_values = true;
  CoordinateTrial trial{coordinates};
  for (const FoundLevel& level : levels) {
    const Composition composition = arrange(level, coordinates, options, places).composition;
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
      if (!part.list || part.kinds == kUnknown) continue;
      const auto bare = std::ranges::find_if(part.list->points, &WrittenPoint::is_bare);
      if (bare != part.list->points.end()) return bare->text;
    }
  }
  return std::nullopt;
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

Result<Coordinates> choose_coordinates(const std::vector<FoundLevel>& levels,
                                       const ReadOptions& options, PlaceIndex& places) {
  const std::optional<std::string_view> bare = first_bare_pair(levels);
  std::vector<PairOrder> orders{options.pairs};
  if (options.pairs == PairOrder::Either) orders = {PairOrder::ColumnRow, PairOrder::RowColumn};
  if (!bare) orders.resize(1);
  // Lua counts from 1, though not every game in it does.
  const bool is_lua = lower_case(options.file_name).ends_with(".lua");
  if (orders.size() == 1 && !is_lua) return Coordinates{orders[0]};
  std::vector<CoordinateTrial> trials;
  for (const PairOrder order : orders) {
    CoordinateTrial& best =
        trials.emplace_back(try_coordinates({order, is_lua}, levels, options, places));
    if (!is_lua) continue;
    CoordinateTrial from_zero = try_coordinates({order, 0}, levels, options, places);
    if (from_zero.badness() < best.badness()) best = std::move(from_zero);
  }
  const CoordinateTrial& first = trials.front();
  const CoordinateTrial& last = trials.back();
  if (last.badness() < first.badness()) return last.coordinates;
  const bool can_tell = first.badness() < last.badness() || first.boards == last.boards;
  if (can_tell || options.keeps_values || !first.has_walls) return first.coordinates;
  return Error{.message = first.unsound_levels == 0
                              ? "these pairs make a sound level as x,y and as row,column"
                              : "nothing tells whether these pairs are x,y or row,column",
               .place = places.of(*bare),
               .kind = ErrorKind::NeedsPairOrder};
}

}  // namespace sokoscope
