#pragma once

#include <bitset>
#include <cstdint>
#include <string>

#include "core/model/cell.h"

namespace sokoscope {

/// What lies in the player's way. Edge is off the board, where no wall stands around it.
enum class Ahead : std::uint8_t { Floor, Goal, Wall, Edge, Box, BoxOnGoal };

/// All that the rules look at in one move.
struct Situation {
  /// Four without a box, and six for either kind of box.
  static constexpr int kWaysAhead = 16;
  static constexpr int kCount = 2 * kWaysAhead * 4;

  static Situation at(int index);

  Direction direction = Direction::Up;
  bool is_on_goal = false;
  Ahead next = Ahead::Floor;
  Ahead beyond = Ahead::Floor;  ///< Floor unless a box is next

  /// The four directions of one name stand together.
  int index() const {
    const int way = static_cast<int>(next);
    const int ahead = way < 4 ? way : 4 + (way - 4) * 6 + static_cast<int>(beyond);
    return (is_on_goal * kWaysAhead + ahead) * 4 + static_cast<int>(direction);
  }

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

}  // namespace sokoscope
