#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/model/board.h"

namespace sokoscope {

enum class Mover : std::uint8_t { Player, Box };

/// One way in which a game differs from classic Sokoban: a row of `all_mechanics`, defined in a
/// file of this folder. `step` and `is_solved` ask its functions, each of which may be null.
struct Mechanic {
  Mechanics flag;
  std::string_view name;     ///< fits "a level with ...": "holes"
  std::string_view summary;  ///< a sentence for a player

  /// The kinds that bring it into a level. `stops`, `slides` and `swallows_box` apply on them.
  Flags kinds = kFloor;

  /// For one that a setting brings in.
  bool (*is_used)(const Grid& grid) = nullptr;

  /// Whether the square cannot be entered, in the position before the move.
  bool (*stops)(const Board& board, const Position& position, Square square, Mover mover) = nullptr;

  /// Whether what comes onto it moves on.
  bool (*slides)(const Ruleset& rules, Mover mover) = nullptr;

  /// A box that ends there is gone, and the square is filled: it no longer has `kinds`.
  bool swallows_box = false;

  /// A further condition of a win. A level that has one needs no push to be won.
  bool (*allows_win)(const Board& board, const Position& position) = nullptr;
};

extern const Mechanic kSpareBoxesMechanic;
extern const Mechanic kSpareGoalsMechanic;
extern const Mechanic kChainsMechanic;
extern const Mechanic kLabelsMechanic;
extern const Mechanic kHolesMechanic;
extern const Mechanic kHazardsMechanic;
extern const Mechanic kIceMechanic;
extern const Mechanic kDoorsMechanic;
extern const Mechanic kExitsMechanic;

std::span<const Mechanic* const> all_mechanics();

/// Those that bear on play on this grid, under its rules.
Mechanics mechanics_of(const Grid& grid);

/// "holes, ice and doors".
std::string names_of(Mechanics mechanics);

/// Fails, naming the mechanics, unless the grid is classic. `what` is such as "reverse play".
Result<> require_classic(const Grid& grid, std::string_view what);

/// Whether the door on `door` is open.
bool is_door_open(const Board& board, const Position& position, Square door);

}  // namespace sokoscope
