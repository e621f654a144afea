#include "core/generate/room_maker.h"

#include <algorithm>

#include "core/analysis/reach.h"

namespace sokoscope {

Cell RoomMaker::inner_cell() {
  const int row = 1 + below(order_.height - 2);
  return {row, 1 + below(order_.width - 2)};
}

bool RoomMaker::is_inner(Cell cell) const {
  return cell.row > 0 && cell.column > 0 && cell.row < order_.height - 1 &&
         cell.column < order_.width - 1;
}

/// A random cell that holds exactly `flags`. One for which `suits` is true is preferred, for a
/// few tries.
template <typename Suits>
std::optional<Cell> RoomMaker::pick(const Grid& room, Flags flags, Suits suits) {
  std::vector<Cell> cells;
  for (int index = 0; index < std::ssize(room.cells()); ++index) {
    if (room.cells()[index] == flags && is_inner(room.cell_at(index)))
      cells.push_back(room.cell_at(index));
  }
  if (cells.empty()) return std::nullopt;
  for (int tries = 1;; ++tries) {
    const Cell cell = cells[below(static_cast<int>(cells.size()))];
    if (tries == 20 ||
        std::ranges::any_of(kDirections, [&](Direction side) { return suits(cell, side); }))
      return cell;
  }
}

/// Adds a goal where a box can be pulled off it. Half of the time it is beside another goal,
/// where the order of filling matters most.
void RoomMaker::add_goal(Grid& room) {
  const bool wants_company = below(2) == 0;
  const auto suits = [&](Cell cell, Direction side) {
    const Cell next = neighbour(cell, side);
    if (wants_company && std::ranges::none_of(kDirections, [&](Direction other) {
          return room[neighbour(cell, other)] == kGoal;
        }))
      return false;
    return room[next] != kWall && room[neighbour(next, side)] != kWall;
  };
  room[pick(room, kFloor, suits).value()] = kGoal;
}

/// Turns a cell of floor into wall or the other way round, where the two meet.
void RoomMaker::toggle(Grid& room, Flags from) {
  const Flags to = from == kWall ? kFloor : kWall;
  const auto suits = [&](Cell cell, Direction side) {
    return from == kFloor || room[neighbour(cell, side)] != kWall;
  };
  if (const std::optional<Cell> cell = pick(room, from, suits)) room[*cell] = to;
}

Grid RoomMaker::random_room() {
  Grid room(order_.height, order_.width);
  for (int index = 0; index < std::ssize(room.cells()); ++index) room[room.cell_at(index)] = kWall;
  const int inside = (order_.height - 2) * (order_.width - 2);
  const int wanted = std::clamp(inside * (36 + below(15)) / 100,
                                std::min(inside, 4 * order_.boxes + below(6)), inside);
  std::vector<Cell> floor;
  for (Cell at = inner_cell(); std::ssize(floor) < wanted;) {
    const Direction along = kDirections[below(4)];
    const bool is_wide = below(4) == 0;
    for (int length = 2 + below(3); length > 0 && is_inner(at);
         --length, at = neighbour(at, along)) {
      for (const Cell cell : {at, is_wide ? neighbour(at, turned(along, 1)) : at}) {
        if (!is_inner(cell) || room[cell] != kWall) continue;
        room[cell] = kFloor;
        floor.push_back(cell);
      }
    }
    at = floor[below(static_cast<int>(floor.size()))];
  }
  for (int goal = 0; goal < order_.boxes; ++goal) add_goal(room);
  return room;
}

std::optional<Grid> RoomMaker::changed(Grid room) {
  const int kind = below(10);
  if (kind < 3) {
    room[room.find(kGoal)[below(order_.boxes)]] = kFloor;
    add_goal(room);
    return room;
  }
  if (kind < 8) toggle(room, kWall);
  if (kind >= 5) toggle(room, kFloor);
  const Board board(room);
  const SquareSet joined = play_area(board, board.square_of(room.find(kGoal).front()));
  for (int index = 0; index < std::ssize(room.cells()); ++index) {
    const Cell cell = room.cell_at(index);
    if (joined.contains(board.square_of(cell))) continue;
    if (room[cell] & kGoal) return std::nullopt;
    room[cell] = kWall;
  }
  return room;
}

}  // namespace sokoscope
