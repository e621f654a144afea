#pragma once

#include <span>
#include <vector>

#include "core/legend/hints.h"
#include "core/legend/value_boards.h"

namespace sokoscope {

/// One way to put a player into each board and walls around it. What stands within is still open.
struct Enclosing {
  Meanings meanings;             ///< kPlayer, kWall, or kFloor for all else
  std::vector<int> players;      ///< values, the most frequent first
  std::vector<int> within;       ///< the other values that the player can walk to, likewise
  std::vector<bool> is_outside;  ///< by value: it is nowhere near the player's area
  bool is_closed = true;         ///< false for a game whose boards end without walls

  bool operator==(const Enclosing&) const = default;
};

/// All that are worth a closer look. `hints` are by value.
std::vector<Enclosing> enclosures_of(const ValueBoards& boards, std::span<const ValueHint> hints);

/// Where the player of a board could walk if no box were in the way.
struct WalkedArea {
  std::vector<int> cells;  ///< empty unless the board has exactly one player
  bool reaches_edge = false;

  static WalkedArea of(const ValueBoard& board, std::span<const Flags> stack_flags);
};

}  // namespace sokoscope
