#include "core/probe/situation.h"

#include <fmt/core.h>

#include <array>

#include "core/model/rules.h"

namespace sokoscope::probe {
namespace {

struct SpecialMove {
  std::string_view name;
  std::string_view noun;
  Mechanics mechanic;
  StepResult result;
};

/// In the order of Special.
constexpr std::array<SpecialMove, static_cast<int>(Special::None)> kSpecialMoves{{
    {"push two boxes in a row", "a push of two boxes", kChains, StepResult::Pushed},
    {"push three or more boxes in a row", "a push of many boxes", kChains, StepResult::Pushed},
    {"push two boxes that are blocked", "a blocked push", kChains, StepResult::BoxBlocked},
    {"push three or more boxes that cannot move", "a blocked push", kChains,
     StepResult::BoxBlocked},
    {"push a box onto a goal of another label", "a push onto another goal", kLabels,
     StepResult::Pushed},
    {"walk into a hole", "a walk into a hole", kHoles, StepResult::Wall},
    {"push a box into a hole", "a push into a hole", kHoles, StepResult::Pushed},
    {"walk onto a filled hole", "a walk onto a filled hole", kHoles, StepResult::Walked},
    {"walk into a hazard", "a walk into a hazard", kHazards, StepResult::Wall},
    {"push a box onto a hazard", "a push onto a hazard", kHazards, StepResult::Pushed},
    {"walk onto ice", "a walk onto ice", kSlides, StepResult::Walked},
    {"push a box onto ice", "a push onto ice", kSlides, StepResult::Pushed},
    {"push a box that stands on ice", "a push from ice", kSlides, StepResult::Pushed},
    {"walk onto a plate", "a walk onto a plate", kDoors, StepResult::Walked},
    {"push a box onto a plate", "a push onto a plate", kDoors, StepResult::Pushed},
    {"walk into a shut door", "a walk into a shut door", kDoors, StepResult::Wall},
    {"push a box into a shut door", "a blocked push", kDoors, StepResult::BoxBlocked},
    {"walk into an open door", "a walk into an open door", kDoors, StepResult::Walked},
    {"push a box into an open door", "a push into an open door", kDoors, StepResult::Pushed},
    {"walk onto an exit", "a walk onto an exit", kExits, StepResult::Walked},
    {"push a box onto an exit", "a push onto an exit", kExits, StepResult::Pushed},
}};

}  // namespace

Situation Situation::of(Special special, Direction direction) {
  const StepResult result = kSpecialMoves[static_cast<int>(special)].result;
  const Ahead without_box = result == StepResult::Walked ? Ahead::Floor : Ahead::Wall;
  const bool has_box = result == StepResult::Pushed || result == StepResult::BoxBlocked;
  return {.direction = direction,
          .next = has_box ? Ahead::Box : without_box,
          .beyond = result == StepResult::BoxBlocked ? Ahead::Wall : Ahead::Floor,
          .special = special};
}

Situation Situation::at(int index) {
  const auto direction = static_cast<Direction>(index % kDirectionCount);
  if (index >= kClassicCount)
    return of(static_cast<Special>((index - kClassicCount) / kDirectionCount), direction);
  const int ahead = index / kDirectionCount % kWaysAhead;
  const int with_box = ahead - kWithoutBox;  // negative where no box is next
  return {.direction = direction,
          .is_on_goal = index / kDirectionCount >= kWaysAhead,
          .next = static_cast<Ahead>(with_box < 0 ? ahead : kWithoutBox + with_box / kBeyondBox),
          .beyond = static_cast<Ahead>(with_box < 0 ? 0 : with_box % kBeyondBox)};
}

bool Situation::belongs_to(Mechanics mechanics) const {
  if (is_special()) return (mechanics & kSpecialMoves[static_cast<int>(special)].mechanic) != 0;
  return beyond < Ahead::Box || !(mechanics & kChains);
}

std::string Situation::name() const {
  if (is_special()) return std::string(kSpecialMoves[static_cast<int>(special)].name);
  constexpr std::array<std::string_view, 6> kTargets{"onto floor",  "onto a goal",
                                                     "into a wall", "off the edge",
                                                     "into a box",  "into a placed box"};
  const std::string_view action =
      !meets_box() ? "walk" : (next == Ahead::Box ? "push a box" : "push a placed box");
  return fmt::format("from {}, {} {}", is_on_goal ? "a goal" : "floor", action,
                     kTargets[static_cast<int>(meets_box() ? beyond : next)]);
}

std::string_view Situation::noun() const {
  if (is_special()) return kSpecialMoves[static_cast<int>(special)].noun;
  if (is_blocked()) return meets_box() ? "a blocked push" : "a walk into a wall";
  if (next == Ahead::BoxOnGoal) return "a push off a goal";
  if (beyond == Ahead::Goal) return "a push onto a goal";
  if (is_on_goal) return "a step off a goal";
  if (next == Ahead::Goal) return "a walk onto a goal";
  return is_push() ? "a push" : "a walk";
}

std::string Occasion::name() const {
  if (is_move()) return move->name();
  if (move) return fmt::format("{} after {}", name_of(input), move->noun());
  return fmt::format("{} {}", name_of(input), follows_restart ? "after a restart" : "at the start");
}

}  // namespace sokoscope::probe
