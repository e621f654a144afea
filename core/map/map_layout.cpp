#include "core/map/map_layout.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sokoscope {
namespace {

/// The groups of a column, from the top.
enum GroupSlot : std::uint8_t { AboveSlot, ShortestSlot, BelowSlot, UnknownSlot, LostSlot };
using GroupSlots = std::array<MapLayout::Group, LostSlot + 1>;

constexpr double kGapBetweenLanes = 2;

/// The largest group that is not squeezed.
double roomy_size(MapInk ink) { return ink == MapInk::Lost || ink == MapInk::Unknown ? 3 : 6; }

GroupSlots groups_of(const LevelMap& map, int first, int count) {
  GroupSlots slots{{{MapInk::Winnable},
                    {MapInk::Shortest},
                    {MapInk::Winnable},
                    {MapInk::Unknown},
                    {MapInk::Lost}}};
  for (int position = first; position < first + count; ++position) {
    std::ranges::find(slots, ink_of(map, position), &MapLayout::Group::ink)
        ->positions.push_back(position);
  }
  std::vector<int>& above = slots[AboveSlot].positions;
  slots[BelowSlot].positions.assign(above.begin() + (std::ssize(above) + 1) / 2, above.end());
  above.resize((above.size() + 1) / 2);
  for (MapLayout::Group& group : slots) {
    const auto size = static_cast<double>(group.positions.size());
    const double roomy = roomy_size(group.ink);
    group.height = size <= roomy ? size : roomy * (1 + std::log(size / roomy));
  }
  return slots;
}

}  // namespace

MapInk ink_of(const LevelMap& map, int position) {
  if (map.prospect(position) == Prospect::Lost) return MapInk::Lost;
  if (map.prospect(position) == Prospect::Unknown) return MapInk::Unknown;
  return map.is_on_shortest_way(position) ? MapInk::Shortest : MapInk::Winnable;
}

// Positions are numbered in the order of their parents, so in that order few lines cross.
MapLayout::MapLayout(const LevelMap& map) : ys_(map.graph().size()) {
  std::vector<GroupSlots> all;
  double middle = 0;  // of the winnable lane
  double unknown_height = 0;
  int first = 0;
  for (const PositionCount& layer : map.layers()) {
    const GroupSlots& slots = all.emplace_back(groups_of(map, first, layer.positions));
    middle = std::max(middle, slots[AboveSlot].height + slots[ShortestSlot].height / 2);
    unknown_height = std::max(unknown_height, slots[UnknownSlot].height);
    first += layer.positions;
  }
  const auto after = [](double lane) { return lane > 0 ? lane + kGapBetweenLanes : 0; };
  for (GroupSlots& slots : all) {
    slots[ShortestSlot].top = middle - slots[ShortestSlot].height / 2;
    slots[AboveSlot].top = slots[ShortestSlot].top - slots[AboveSlot].height;
    slots[BelowSlot].top = slots[ShortestSlot].top + slots[ShortestSlot].height;
    slots[UnknownSlot].top = after(2 * middle) + (unknown_height - slots[UnknownSlot].height) / 2;
    slots[LostSlot].top = after(2 * middle) + after(unknown_height);
    std::vector<Group>& column = columns_.emplace_back();
    for (Group& group : slots) {
      if (group.positions.empty()) continue;
      for (int index = 0; index < std::ssize(group.positions); ++index) {
        ys_[group.positions[index]] = group.top + (index + 0.5) * group.pitch();
      }
      height_ = std::max(height_, group.top + group.height);
      least_pitch_ = std::min(least_pitch_, group.pitch());
      column.push_back(std::move(group));
    }
  }
}

int MapLayout::nearest(int column, double y) const {
  int best = -1;
  for (const Group& group : columns_[column]) {
    const double last = static_cast<double>(group.positions.size() - 1);
    const int position =
        group.positions[static_cast<int>(std::clamp((y - group.top) / group.pitch(), 0.0, last))];
    if (best < 0 || std::abs(y_of(position) - y) < std::abs(y_of(best) - y)) best = position;
  }
  return best;
}

}  // namespace sokoscope
