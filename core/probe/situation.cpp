#include "core/probe/situation.h"

#include <fmt/core.h>

#include <array>

namespace sokoscope::probe {

Situation Situation::at(int index) {
  const int ahead = index / kDirectionCount % kWaysAhead;
  const int with_box = ahead - kWithoutBox;  // negative where no box is next
  return {.direction = static_cast<Direction>(index % kDirectionCount),
          .is_on_goal = index / kDirectionCount >= kWaysAhead,
          .next = static_cast<Ahead>(with_box < 0 ? ahead : kWithoutBox + with_box / kBeyondBox),
          .beyond = static_cast<Ahead>(with_box < 0 ? 0 : with_box % kBeyondBox)};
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

}  // namespace sokoscope::probe
