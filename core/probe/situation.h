#pragma once

#include <bitset>
#include <cstdint>
#include <string>

#include "core/model/cell.h"

namespace sokoscope::probe {

/// What lies in the player's way. Edge is off the board, where no wall stands around it.
enum class Ahead : std::uint8_t { Floor, Goal, Wall, Edge, Box, BoxOnGoal };

/// All that the rules look at in one move.
struct Situation {
  static constexpr int kDirectionCount = kDirections.size();
  static constexpr int kWithoutBox = static_cast<int>(Ahead::Box);
  static constexpr int kBeyondBox = static_cast<int>(Ahead::BoxOnGoal) + 1;

  /// No box is next, or one of the two kinds of box with anything beyond it.
  static constexpr int kWaysAhead = kWithoutBox + 2 * kBeyondBox;

  /// From floor or from a goal.
  static constexpr int kCount = 2 * kWaysAhead * kDirectionCount;

  static Situation at(int index);

  Direction direction = Direction::Up;
  bool is_on_goal = false;
  Ahead next = Ahead::Floor;
  Ahead beyond = Ahead::Floor;  ///< Floor unless a box is next

  /// The four directions of one name stand together.
  int index() const {
    const int way = static_cast<int>(next);
    const int ahead =
        !meets_box() ? way
                     : kWithoutBox + (way - kWithoutBox) * kBeyondBox + static_cast<int>(beyond);
    return (is_on_goal * kWaysAhead + ahead) * kDirectionCount + static_cast<int>(direction);
  }

  // A quick copy of `step`, which a property test holds to it.
  bool meets_box() const { return next >= Ahead::Box; }
  bool is_walk() const { return next <= Ahead::Goal; }
  bool is_push() const { return meets_box() && beyond <= Ahead::Goal; }
  bool is_blocked() const { return !is_walk() && !is_push(); }
  bool meets_edge() const { return next == Ahead::Edge || beyond == Ahead::Edge; }

  /// The same lies ahead, whatever the direction and whatever the player stands on.
  bool is_like(const Situation& other) const {
    return next == other.next && beyond == other.beyond;
  }

  /// Without the direction: "from floor, push a box onto a goal".
  std::string name() const;
};

/// By index.
using SituationSet = std::bitset<Situation::kCount>;

}  // namespace sokoscope::probe
