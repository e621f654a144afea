#include "core/analysis/reach.h"

#include <algorithm>

namespace sokoscope {
namespace {

template <typename IsOpen>
SquareSet flood(const Board& board, Square from, IsOpen is_open) {
  SquareSet seen(board.square_count());
  std::vector<Square> pending;
  pending.reserve(64);
  pending.push_back(from);
  seen.insert(from);
  while (!pending.empty()) {
    const Square square = pending.back();
    pending.pop_back();
    for (const Direction direction : kDirections) {
      const Square next = square + board.offset(direction);
      if (board.is_wall(next) || seen.contains(next) || !is_open(next)) continue;
      seen.insert(next);
      pending.push_back(next);
    }
  }
  return seen;
}

template <typename IsOpen, typename IsTarget>
std::optional<Moves> shortest_path(const Board& board, Square from, IsOpen is_open,
                                   IsTarget is_target) {
  std::vector<std::optional<Direction>> arrival(board.square_count());
  std::vector<Square> queue{from};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    Square square = queue[head];
    if (is_target(square)) {
      Moves path;
      for (; square != from; square -= board.offset(path.back())) path.push_back(*arrival[square]);
      std::ranges::reverse(path);
      return path;
    }
    for (const Direction direction : kDirections) {
      const Square next = square + board.offset(direction);
      if (board.is_wall(next) || arrival[next] || next == from || !is_open(next)) continue;
      arrival[next] = direction;
      queue.push_back(next);
    }
  }
  return std::nullopt;
}

}  // namespace

SquareSet player_reach(const Board& board, const Position& position) {
  return flood(board, position.player,
               [&](Square square) { return !position.boxes.contains(square); });
}

SquareSet play_area(const Board& board, Square from) {
  return flood(board, from, [](Square) { return true; });
}

std::optional<Moves> shortest_walk(const Board& board, const Position& position, Square target) {
  return shortest_path(
      board, position.player, [&](Square square) { return !position.boxes.contains(square); },
      [&](Square square) { return square == target; });
}

std::vector<Cell> way_out(const Board& board, Square from) {
  const auto is_at_edge = [&](Square square) {
    const Cell cell = board.cell_of(square);
    return cell.row == 0 || cell.column == 0 || cell.row == board.height() - 1 ||
           cell.column == board.width() - 1;
  };
  const auto path = shortest_path(
      board, from, [](Square) { return true; }, is_at_edge);
  if (!path) return {};
  std::vector<Cell> cells{board.cell_of(from)};
  for (const Direction direction : *path) cells.push_back(neighbour(cells.back(), direction));
  return cells;
}

}  // namespace sokoscope
