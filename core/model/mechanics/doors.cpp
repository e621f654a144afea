#include "core/model/mechanics/mechanic.h"

namespace sokoscope {

bool is_door_open(const Board& board, const Position& position, Square door) {
  const auto is_taken = [&](Square square) {
    return position.player == square || position.boxes.contains(square);
  };
  const Label label = label_of(board.ground(door), kDoor);
  for (const Square plate : board.plates()) {
    if (label_of(board.ground(plate), kPlate) == label && is_taken(plate)) return true;
  }
  return is_taken(door);
}

const Mechanic kDoorsMechanic{
    .flag = kDoors,
    .name = "doors",
    .summary = "A door is open while a box or the player is on one of its plates, or in the door.",
    .kinds = kPlate | kDoor,
    .stops = [](const Board& board, const Position& position, Square square, Mover) {
      return (board.ground(square) & kDoor) && !is_door_open(board, position, square);
    }};

}  // namespace sokoscope
