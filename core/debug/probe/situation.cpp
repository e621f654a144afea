#include "core/debug/probe/situation.h"

#include <fmt/core.h>

#include <array>

namespace sokoscope {

Situation Situation::at(int index) {
  const int ahead = index / 4 % kWaysAhead;
  return {.direction = static_cast<Direction>(index % 4),
          .is_on_goal = index / 4 >= kWaysAhead,
          .next = static_cast<Ahead>(ahead < 4 ? ahead : 4 + (ahead - 4) / 6),
          .beyond = static_cast<Ahead>(ahead < 4 ? 0 : (ahead - 4) % 6)};
}

std::string Situation::name() const {
  constexpr std::array<std::string_view, 6> kTargets{"onto floor",  "onto a goal",
                                                     "into a wall", "off the edge",
                                                     "into a box",  "into a placed box"};
  const std::string_view action =
      !meets_box() ? "walk" : (next == Ahead::Box ? "push a box" : "push a placed box");
  return fmt::format("from {}, {} {}", is_on_goal ? "a goal" : "floor", action,
                     kTargets[static_cast<int>(meets_box() ? beyond : next)]);
}

}  // namespace sokoscope
