#include "core/review/idle.h"

#include <algorithm>
#include <utility>

#include "core/analysis/reach.h"
#include "core/format/moves/moves.h"
#include "core/model/rules.h"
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

  /// Makes `cell` a wall if `grid` can then be solved in as few pushes, which replace `pushes`.
  bool add_wall(Grid& grid, Cell cell, std::vector<BoxStep>& pushes) {
    const Flags before = std::exchange(grid[cell], kWall);
    std::optional<std::vector<BoxStep>> found = solve(grid, pushes);
    if (!found) {
      grid[cell] = before;
      return false;
    }
    pushes = std::move(*found);
    return true;
  }

 private:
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

/// Takes out of `squares` those on which the player or a box comes to stand, up to an illegal move.
void erase_used(SquareSet& squares, const Board& board, Position position, const Moves& moves) {
  for (const Direction direction : moves) {
    const StepOutcome outcome = step(board, position, direction);
    if (!is_legal(outcome)) return;
    squares.erase(outcome.player);
    for (const BoxStep box : outcome.boxes()) squares.erase(box.to);
  }
}

/// Those of `squares` that lie in a joined stretch of at least kLeastIdleStretch, in reading order.
std::vector<Cell> in_long_stretches(const Board& board, SquareSet squares) {
  std::vector<Cell> cells;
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
    if (std::ssize(stretch) >= kLeastIdleStretch)
      cells.insert(cells.end(), stretch.begin(), stretch.end());
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

}  // namespace

IdleBoxes idle_boxes_of(const Grid& grid, const Moves& fewest, const KeepGoing& keep_going) {
  const Board board(grid);
  const Position start = board.position_of(grid).value();
  const SquareSet area = play_area(board, start.player);
  std::vector<BoxStep> pushes = pushes_among(board, start, fewest);
  SquareSet moved(board.square_count());
  for (const BoxStep push : pushes) moved.insert(push.from);

  std::vector<Cell> placed = grid.find(kBox | kGoal);
  std::erase_if(placed, [&](Cell cell) { return !area.contains(board.square_of(cell)); });
  Grid walled = grid;
  for (const Cell cell : placed) {
    if (!moved.contains(board.square_of(cell))) walled[cell] = kWall;
  }
  IdleBoxes idle{.solution = fewest};
  WallTrials trials(static_cast<int>(pushes.size()), kWorkForIdleBoxes, keep_going);
  for (const Cell cell : placed) {
    if (walled[cell] != kWall && trials.add_wall(walled, cell, pushes))
      idle.solution = moves_for(board, start, pushes).value();
    if (walled[cell] == kWall) idle.cells.push_back(cell);
  }
  idle.is_complete = trials.is_complete();
  return idle;
}

std::vector<Cell> idle_floor_of(const Grid& grid, const IdleBoxes& boxes,
                                const KeepGoing& keep_going) {
  const Board board(grid);
  const Position start = board.position_of(grid).value();
  SquareSet idle = play_area(board, start.player);
  std::vector<Cell> floor = board.cells_of(idle);
  for (const Cell cell : floor) {
    if (grid[cell] != kFloor) idle.erase(board.square_of(cell));
  }
  floor = board.cells_of(idle);

  // What the known solution never touches goes at once, so that an unused room goes whole.
  erase_used(idle, board, start, boxes.solution);
  Grid walled = grid;
  for (const Cell cell : boxes.cells) walled[cell] = kWall;
  for (const Cell cell : board.cells_of(idle)) walled[cell] = kWall;

  std::vector<BoxStep> pushes = pushes_among(board, start, boxes.solution);
  WallTrials trials(static_cast<int>(pushes.size()), kWorkForIdleFloor, keep_going);
  for (const Cell cell : floor) {
    if (walled[cell] != kWall && trials.add_wall(walled, cell, pushes))
      idle.insert(board.square_of(cell));
  }
  return in_long_stretches(board, std::move(idle));
}

std::vector<Cell> unused_by_lists(const std::vector<Cell>& idle_floor, const Level& level,
                                  std::span<const MoveList* const> other_lists) {
  if (idle_floor.empty()) return {};
  const Board board(level.grid);
  const Position start = board.position_of(level.grid).value();
  SquareSet unused(board.square_count());
  for (const Cell cell : idle_floor) unused.insert(board.square_of(cell));
  const auto spare = [&](const MoveList& list) {
    if (const Result<ParsedMoves> parsed = parse_moves(list))
      erase_used(unused, board, start, parsed->moves);
  };
  for (const MoveList& list : level.lists) spare(list);
  for (const MoveList* const list : other_lists) {
    if (list->is_solution()) spare(*list);
  }
  return in_long_stretches(board, std::move(unused));
}

}  // namespace sokoscope
