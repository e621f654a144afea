#include "core/model/rules.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/mechanics/mechanic.h"

namespace sokoscope {
namespace {

/// What a board's mechanics say of its squares, in one position.
struct Terrain {
  const Board& board;
  const Position& position;

  template <typename Ask>
  bool any_mechanic(Square square, Ask ask) const {
    const Flags ground = board.ground(square, position);
    return (ground & kBeyondClassic) &&
           std::ranges::any_of(board.mechanic_rows(), [&](const Mechanic* mechanic) {
             return (ground & mechanic->kinds) && ask(*mechanic);
           });
  }

  bool stops(Square square, Mover mover) const {
    return board.is_wall(square) || any_mechanic(square, [&](const Mechanic& mechanic) {
             return mechanic.stops != nullptr && mechanic.stops(board, position, square, mover);
           });
  }

  bool slides(Square square, Mover mover) const {
    return any_mechanic(square, [&](const Mechanic& mechanic) {
      return mechanic.slides != nullptr && mechanic.slides(board.rules(), mover);
    });
  }

  /// Where a mover that has come onto `square` ends. `is_box` is asked of the squares ahead.
  template <typename IsBox>
  Square end_of_slide(Square square, int offset, Mover mover, IsBox is_box) const {
    while (slides(square, mover) && !stops(square + offset, mover) && !is_box(square + offset)) {
      square += offset;
    }
    return square;
  }
};

}  // namespace

std::vector<BoxStep> StepOutcome::boxes() const {
  if (!is_push()) return {};
  std::vector<BoxStep> all{box};
  for (int behind = 1; behind <= boxes_behind; ++behind) {
    all.push_back({box.from - behind * offset, box.from - (behind - 1) * offset});
  }
  return all;
}

StepOutcome outcome_with_mechanics(const Board& board, const Position& position, int offset) {
  const Terrain terrain{board, position};
  const auto is_box = [&](Square square) { return position.boxes.contains(square); };
  const Square next = position.player + offset;
  if (terrain.stops(next, Mover::Player)) return {StepResult::Wall, position.player, {}, next};
  if (!is_box(next)) {
    return {StepResult::Walked, terrain.end_of_slide(next, offset, Mover::Player, is_box)};
  }

  StepOutcome push{.result = StepResult::Pushed, .player = next, .offset = offset};
  Square front = next;
  for (; is_box(front + offset) && push.boxes_behind + 1 < board.rules().push; front += offset) {
    ++push.boxes_behind;
  }
  if (is_box(front + offset) || terrain.stops(front + offset, Mover::Box)) {
    return {StepResult::BoxBlocked, position.player, {}, front + offset};
  }
  push.box = {front, terrain.end_of_slide(front + offset, offset, Mover::Box, is_box)};
  push.fills =
      terrain.any_mechanic(push.box.to, [](const Mechanic& each) { return each.swallows_box; });
  if (push.boxes_behind > 0 || !terrain.slides(next, Mover::Player)) return push;

  // The player slides after the box. Doors stay as they were, but its hole is floor by now.
  Position with_fill = position;
  if (push.fills) {
    with_fill.filled.insert(std::ranges::upper_bound(with_fill.filled, push.box.to), push.box.to);
  }
  push.player = Terrain{board, with_fill}.end_of_slide(next, offset, Mover::Player, [&](Square at) {
    return is_box(at) || (at == push.box.to && !push.fills);
  });
  return push;
}

void push_with_mechanics(Position& position, const StepOutcome& outcome) {
  for (const BoxStep box : outcome.boxes()) {
    const Label label = position.label_at(box.from);
    position.boxes.erase(box.from);
    if (label != 0) std::erase(position.labels, LabelledBox{box.from, label});
    if (outcome.fills && box == outcome.box) {
      position.filled.insert(std::ranges::upper_bound(position.filled, box.to), box.to);
      continue;
    }
    position.boxes.insert(box.to);
    const LabelledBox moved{box.to, label};
    if (label != 0) position.labels.insert(std::ranges::upper_bound(position.labels, moved), moved);
  }
}

bool is_solved_with_mechanics(const Board& board, const Position& position) {
  bool needs_push = true;
  for (const Mechanic* mechanic : board.mechanic_rows()) {
    if (mechanic->allows_win == nullptr) continue;
    if (!mechanic->allows_win(board, position)) return false;
    needs_push = false;
  }
  return (position.has_pushed || !needs_push) &&
         meets_win_rule(count_boxes(board, position), board.rules().win);
}

BoxCount count_boxes(const Grid& grid) {
  return {grid.count(kBox), grid.count(kGoal),
          static_cast<int>(std::ranges::count_if(grid.cells(), is_placed))};
}

BoxCount count_boxes(const Board& board, const Position& position) {
  BoxCount count{position.boxes.size(), board.goals().size()};
  position.boxes.for_each(
      [&](Square box) { count.placed += is_placed(board.flags_at(box, position)); });
  return count;
}

IllegalMove explain_blocked(const Board& board, const Position& position, Direction direction,
                            int number) {
  const StepOutcome outcome = outcome_of(board, position, direction);
  const Cell cell = board.cell_of(outcome.obstacle);
  const bool is_off_board =
      cell.row < 0 || cell.row >= board.height() || cell.column < 0 || cell.column >= board.width();
  const Flags ground = board.ground(outcome.obstacle, position);
  std::string obstacle = "a " + describe(ground & (kWall | kHole | kHazard));
  if ((ground & kDoor) && !is_door_open(board, position, outcome.obstacle))
    obstacle = "a shut door";
  if (outcome.result == StepResult::BoxBlocked && position.boxes.contains(outcome.obstacle)) {
    obstacle = "another box";
  }
  if (is_off_board) obstacle = "the edge of the board";
  const Cell player = board.cell_of(position.player);
  const Cell target = neighbour(player, direction);
  return {number, direction, outcome.result, target,
          outcome.result == StepResult::Wall
              ? fmt::format("the player at {} walks into {}", to_string(player), obstacle)
              : fmt::format("the box at {} is blocked by {}", to_string(target), obstacle)};
}

Playback play(const Board& board, const Position& start, std::span<const Direction> moves,
              OnBlocked on_blocked) {
  Playback playback{.end = start};
  playback.lurd.reserve(moves.size());
  for (const Direction direction : moves) {
    const StepResult result = step(board, playback.end, direction);
    if (is_legal(result)) {
      playback.lurd += letter_of(direction, result == StepResult::Pushed);
      playback.pushes += result == StepResult::Pushed;
    } else if (on_blocked == OnBlocked::Skip) {
      ++playback.skipped;
    } else {
      const int number = static_cast<int>(playback.lurd.size()) + 1;
      playback.illegal = explain_blocked(board, playback.end, direction, number);
      return playback;
    }
  }
  playback.solved = is_solved(board, playback.end);
  return playback;
}

}  // namespace sokoscope
