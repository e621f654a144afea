#pragma once

#include <span>

#include "tools/app/documents/legend_fit.h"

namespace sokoscope {

/// What most levels of a game have in common is its way, and no fault: a game without walls around
/// its levels gets `edge=wall`, and one whose levels have no player, or spare boxes, a Doubt. So
/// does a single level that other rules would make sound, while nobody has stated the game's.
void allow_for_game_habits(std::span<FirstReading> readings);

/// Reads the files again that give their players by a bare pair, if together they tell its order.
void share_order_of_players(std::span<FirstReading> readings);

}  // namespace sokoscope
