#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>

#include "core/model/cell.h"
#include "core/model/input.h"
#include "core/model/ruleset.h"

namespace sokoscope::probe {

/// What lies in the player's way. Edge is off the board, where no wall stands around it.
enum class Ahead : std::uint8_t { Floor, Goal, Wall, Edge, Box, BoxOnGoal };

/// A move that only a game with rules of its own has.
enum class Special : std::uint8_t {
  PushRow,
  PushLongRow,
  BlockedRow,
  BlockedLongRow,
  PushOntoOtherGoal,
  WalkIntoHole,
  FillHole,
  WalkOntoFilledHole,
  WalkIntoHazard,
  PushOntoHazard,
  WalkOntoIce,
  PushOntoIce,
  PushFromIce,
  WalkOntoPlate,
  PushOntoPlate,
  WalkIntoShutDoor,
  PushIntoShutDoor,
  WalkIntoOpenDoor,
  PushIntoOpenDoor,
  WalkOntoExit,
  PushOntoExit,
  None,
};

/// All that the rules look at in one move.
struct Situation {
  static constexpr int kDirectionCount = kDirections.size();
  static constexpr int kWithoutBox = static_cast<int>(Ahead::Box);
  static constexpr int kBeyondBox = static_cast<int>(Ahead::BoxOnGoal) + 1;

  /// No box is next, or one of the two kinds of box with anything beyond it.
  static constexpr int kWaysAhead = kWithoutBox + 2 * kBeyondBox;

  /// From floor or from a goal. The special ones follow.
  static constexpr int kClassicCount = 2 * kWaysAhead * kDirectionCount;
  static constexpr int kCount = kClassicCount + static_cast<int>(Special::None) * kDirectionCount;

  static Situation at(int index);

  /// It has the `next` and `beyond` of a plain walk, push or blocked move, whichever it is.
  static Situation of(Special special, Direction direction);

  Direction direction = Direction::Up;
  bool is_on_goal = false;
  Ahead next = Ahead::Floor;
  Ahead beyond = Ahead::Floor;  ///< Floor unless a box is next
  Special special = Special::None;

  /// The four directions of one name stand together.
  int index() const {
    if (is_special())
      return kClassicCount + static_cast<int>(special) * kDirectionCount +
             static_cast<int>(direction);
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
  bool is_special() const { return special != Special::None; }

  /// Whether it is one of the moves of a level with those mechanics.
  bool belongs_to(Mechanics mechanics) const;

  /// The same lies ahead, whatever the direction and whatever the player stands on.
  bool is_like(const Situation& other) const {
    return next == other.next && beyond == other.beyond && special == other.special;
  }

  /// Without the direction: "from floor, push a box onto a goal".
  std::string name() const;

  /// More broadly, and as a noun: "a push onto a goal".
  std::string_view noun() const;

  auto operator<=>(const Situation&) const = default;
};

/// By index.
using SituationSet = std::bitset<Situation::kCount>;

/// An input, and the circumstances in which it was given.
struct Occasion {
  Input input = Input::Unknown;
  std::optional<Situation> move;  ///< that it makes; of an undo or a restart, the one before
  bool follows_restart = false;   ///< of an undo or a restart with no move before it

  bool is_move() const { return direction_of(input).has_value(); }

  /// "from floor, walk into a wall", "undo after a push off a goal".
  std::string name() const;

  auto operator<=>(const Occasion&) const = default;
};

}  // namespace sokoscope::probe
