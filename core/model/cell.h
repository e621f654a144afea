#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

/// A place on a board as users name it: from 0, as in a game's array.
struct Cell {
  int row = 0;
  int column = 0;

  bool operator==(const Cell&) const = default;
  bool operator<(const Cell& other) const {
    return row != other.row ? row < other.row : column < other.column;
  }
};

/// Clockwise, so that a turn is an addition.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array kDirections{Direction::Up, Direction::Right, Direction::Down,
                                        Direction::Left};

/// What a player does, in order. Whether a move pushes is worked out from the board.
using Moves = std::vector<Direction>;

constexpr Direction turned(Direction direction, int quarters_clockwise) {
  return static_cast<Direction>((static_cast<int>(direction) + quarters_clockwise) & 3);
}

constexpr Direction opposite(Direction direction) { return turned(direction, 2); }

constexpr Cell neighbour(Cell cell, Direction direction) {
  switch (direction) {
    case Direction::Up: return {cell.row - 1, cell.column};
    case Direction::Right: return {cell.row, cell.column + 1};
    case Direction::Down: return {cell.row + 1, cell.column};
    case Direction::Left: break;
  }
  return {cell.row, cell.column - 1};
}

/// The LURD letter: a capital for a push.
constexpr char letter_of(Direction direction, bool is_push = false) {
  return (is_push ? "URDL" : "urdl")[static_cast<int>(direction)];
}

constexpr std::optional<Direction> direction_of(char letter) {
  for (const Direction direction : kDirections) {
    if (letter == letter_of(direction) || letter == letter_of(direction, true)) return direction;
  }
  return std::nullopt;
}

constexpr std::string_view name_of(Direction direction) {
  constexpr std::array<std::string_view, 4> kNames{"up", "right", "down", "left"};
  return kNames[static_cast<int>(direction)];
}

/// "row 3, column 4".
std::string to_string(Cell cell);

/// "row 1, column 2 and row 3, column 4", or the first few and how many more.
std::string to_string(const std::vector<Cell>& cells);

}  // namespace sokoscope
