#include "tests/support/exhaustive.h"

#include <deque>
#include <random>
#include <unordered_map>

#include "core/model/rules.h"

namespace sokoscope {
namespace {

struct PositionHash {
  std::size_t operator()(const Position& position) const {
    std::size_t hash = position.player;
    for (const std::uint64_t word : position.boxes.words()) hash = hash * 1'000'003 + word;
    return hash;
  }
};

struct Arc {
  int from = 0;
  bool is_push = false;
};

/// Backward from the wins. A push costs 1, and any other move costs `walk_cost`, 0 or 1.
std::vector<int> costs_to_win(const std::vector<std::vector<Arc>>& arcs_into,
                              const std::vector<int>& wins, int walk_cost) {
  std::vector<int> costs(arcs_into.size(), -1);
  std::deque<std::pair<int, int>> queue;
  for (const int win : wins) queue.emplace_back(win, 0);
  while (!queue.empty()) {
    const auto [index, cost] = queue.front();
    queue.pop_front();
    if (costs[index] >= 0) continue;
    costs[index] = cost;
    for (const Arc arc : arcs_into[index]) {
      if (arc.is_push || walk_cost > 0) {
        queue.emplace_back(arc.from, cost + 1);
      } else {
        queue.emplace_front(arc.from, cost);
      }
    }
  }
  return costs;
}

}  // namespace

Grid random_tiny_level(std::uint32_t seed, int most_boxes) {
  std::mt19937 random(seed);
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  const int height = 3 + below(3);
  Grid grid(height, 4 + below(3));
  const auto any_cell_without = [&](Flags flags) {
    for (;;) {
      const Cell cell = grid.cell_at(below(grid.height() * grid.width()));
      if ((grid[cell] & flags) == 0) return cell;
    }
  };
  for (int walls = below(grid.height() * grid.width() / 3); walls > 0; --walls) {
    grid[any_cell_without(kWall)] = kWall;
  }
  for (int boxes = 1 + below(most_boxes); boxes > 0; --boxes) {
    grid[any_cell_without(kWall | kGoal)] = kGoal | kBox;
  }
  // Pulling the boxes off their goals makes a level that can be solved...
  const auto is_free = [&](Cell cell) {
    return grid.contains(cell) && (grid[cell] & (kWall | kBox)) == 0;
  };
  Cell player = any_cell_without(kWall | kBox);
  for (int moves = below(300); moves > 0; --moves) {
    const Direction direction = kDirections[below(4)];
    if (!is_free(neighbour(player, direction))) continue;
    const Cell behind = neighbour(player, opposite(direction));
    if (grid.contains(behind) && (grid[behind] & kBox) != 0 && below(4) > 0) {
      grid[behind] ^= kBox;
      grid[player] |= kBox;
    }
    player = neighbour(player, direction);
  }
  // ...and then moving a box or the player often spoils it in a way that is not plain to see.
  if (below(3) == 0) {
    const std::vector<Cell> boxes = grid.find(kBox);
    grid[boxes[below(static_cast<int>(boxes.size()))]] ^= kBox;
    grid[any_cell_without(kWall | kBox)] |= kBox;
  }
  if (!is_free(player) || below(3) == 0) player = any_cell_without(kWall | kBox);
  grid[player] |= kPlayer;
  return grid;
}

// Flattened, or the linker would take the tests' unoptimised copies of the inline functions.
[[gnu::flatten]] Exhaustive::Exhaustive(const Board& board, const Position& start)
    : positions_{start} {
  std::unordered_map<Position, int, PositionHash> index_of{{start, 0}};
  std::vector<std::vector<Arc>> arcs_into(1);
  std::vector<int> wins;
  Position next;
  for (int index = 0; index < count(); ++index) {
    if (is_solved(board, positions_[index])) wins.push_back(index);
    for (const Direction direction : kDirections) {
      next = positions_[index];
      const StepResult result = step(board, next, direction);
      if (!is_legal(result)) continue;
      const auto [entry, is_new] = index_of.try_emplace(next, count());
      if (is_new) {
        positions_.push_back(next);
        arcs_into.emplace_back().reserve(4);
      }
      arcs_into[entry->second].push_back({index, result == StepResult::Pushed});
    }
  }
  moves_ = costs_to_win(arcs_into, wins, 1);
  pushes_ = costs_to_win(arcs_into, wins, 0);
}

std::optional<int> Exhaustive::fewest_moves(int index) const {
  return can_win(index) ? std::optional(moves_[index]) : std::nullopt;
}

std::optional<int> Exhaustive::fewest_pushes(int index) const {
  return can_win(index) ? std::optional(pushes_[index]) : std::nullopt;
}

}  // namespace sokoscope
