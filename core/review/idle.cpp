#include "core/review/idle.h"

#include <algorithm>

#include "core/analysis/reach.h"
#include "core/review/search/graph_search.h"

namespace sokoscope {
namespace {

constexpr std::int64_t kWorkForIdleBoxes = 20'000'000;
constexpr std::int64_t kWorkForIdleFloor = 4'000'000;

/// Tries a level with more walls, which can never make its solution shorter.
class WallTrials {
 public:
  WallTrials(int fewest, std::int64_t work, const KeepGoing& keep_going)
      : fewest_(fewest), work_left_(work), keep_going_(keep_going) {}

  bool is_complete() const { return is_complete_; }

  /// Pushes that solve `grid` and are still the fewest: `known` if they can be made, else others.
  std::optional<std::vector<BoxStep>> solve(const Grid& grid, const std::vector<BoxStep>& known) {
    if (work_left_ < 0 || (keep_going_ && !keep_going_())) return give_up();
    const Board board(grid);
    const Position start = board.position_of(grid).value();
    work_left_ -= std::int64_t{board.square_count()} * (4 + fewest_ / 8);
    if (moves_for(board, start, known)) return known;
    if (!PushGraph::can_hold(board, start)) {
      return is_cut_off(board, start) ? std::nullopt : give_up();
    }
    PushGraph graph(board, start);
    GraphSearch search(graph, keep_going_);
    const GraphSearch::End end = search.run(fewest_, work_left_ / 2);
    work_left_ -= graph.work();
    if (end == GraphSearch::End::Solved) return search.pushes_to(search.solved());
    return end == GraphSearch::End::Exhausted ? std::nullopt : give_up();
  }

 private:
  std::optional<std::vector<BoxStep>> give_up() {
    is_complete_ = false;
    return std::nullopt;
  }

  /// A box or goal that needs the other is walled off from the player.
  static bool is_cut_off(const Board& board, const Position& start) {
    const SquareSet area = play_area(board, start.player);
    for (Square square = 0; square < board.square_count(); ++square) {
      if (!area.contains(square) && board.is_goal(square) != start.boxes.contains(square))
        return true;
    }
    return false;
  }

  int fewest_;
  std::int64_t work_left_;
  const KeepGoing& keep_going_;
  bool is_complete_ = true;
};

/// The squares on which the player or a box comes to stand.
SquareSet squares_used(const Board& board, Square player, const Moves& moves,
                       const std::vector<BoxStep>& pushes) {
  SquareSet used(board.square_count());
  for (const Direction direction : moves) used.insert(player += board.offset(direction));
  for (const BoxStep push : pushes) used.insert(push.to);
  return used;
}

std::vector<std::vector<Cell>> stretches_of(const Board& board, SquareSet squares) {
  std::vector<std::vector<Cell>> stretches;
  for (const Cell first : board.cells_of(squares)) {
    if (!squares.contains(board.square_of(first))) continue;
    squares.erase(board.square_of(first));
    std::vector<Cell> stretch{first};
    for (std::size_t head = 0; head < stretch.size(); ++head) {
      for (const Direction direction : kDirections) {
        const Cell next = neighbour(stretch[head], direction);
        if (!squares.contains(board.square_of(next))) continue;
        squares.erase(board.square_of(next));
        stretch.push_back(next);
      }
    }
    if (std::ssize(stretch) < kLeastIdleStretch) continue;
    std::sort(stretch.begin(), stretch.end());
    stretches.push_back(std::move(stretch));
  }
  return stretches;
}

}  // namespace

IdleBoxes idle_boxes_of(const Grid& grid, const Moves& fewest, const KeepGoing& keep_going) {
  const Board board(grid);
  const Position start = board.position_of(grid).value();
  const SquareSet area = play_area(board, start.player);
  const std::vector<BoxStep> pushes = pushes_among(board, start, fewest);
  SquareSet moved(board.square_count());
  for (const BoxStep push : pushes) moved.insert(push.from);

  IdleBoxes idle;
  WallTrials trials(static_cast<int>(pushes.size()), kWorkForIdleBoxes, keep_going);
  Grid walled = grid;
  for (const Cell cell : grid.find(kBox | kGoal)) {
    if (!area.contains(board.square_of(cell))) continue;
    walled[cell] = kWall;
    if (!moved.contains(board.square_of(cell)) || trials.solve(walled, pushes))
      idle.cells.push_back(cell);
    walled[cell] = grid[cell];
  }
  idle.is_complete = trials.is_complete();
  return idle;
}

std::vector<std::vector<Cell>> idle_floor_of(const Grid& grid, const Moves& fewest,
                                             const KeepGoing& keep_going) {
  const Board board(grid);
  const Position start = board.position_of(grid).value();
  std::vector<BoxStep> pushes = pushes_among(board, start, fewest);
  const SquareSet used = squares_used(board, start.player, fewest, pushes);

  // What the known solution never touches goes at once, so that an unused room goes whole.
  Grid walled = grid;
  SquareSet idle(board.square_count());
  std::vector<Cell> in_use;
  for (const Cell cell : board.cells_of(play_area(board, start.player))) {
    if (grid[cell] != kFloor) continue;
    if (used.contains(board.square_of(cell))) {
      in_use.push_back(cell);
    } else {
      walled[cell] = kWall;
      idle.insert(board.square_of(cell));
    }
  }
  WallTrials trials(static_cast<int>(pushes.size()), kWorkForIdleFloor, keep_going);
  for (const Cell cell : in_use) {
    walled[cell] = kWall;
    if (std::optional<std::vector<BoxStep>> other = trials.solve(walled, pushes)) {
      pushes = std::move(*other);
      idle.insert(board.square_of(cell));
    } else {
      walled[cell] = kFloor;
    }
  }
  return stretches_of(board, std::move(idle));
}

}  // namespace sokoscope
