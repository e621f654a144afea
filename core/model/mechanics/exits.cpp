#include "core/model/mechanics/mechanic.h"

namespace sokoscope {

const Mechanic kExitsMechanic{
    .flag = kExits,
    .name = "exits",
    .summary = "The level is won only while the player stands on an exit.",
    .kinds = kExit,
    .allows_win = [](const Board& board, const Position& position) {
      return (board.ground(position.player) & kExit) != 0;
    }};

}  // namespace sokoscope
