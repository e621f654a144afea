#include "core/replay/cell_history.h"

#include <algorithm>

#include "core/model/line.h"
#include "core/model/mechanics/mechanic.h"
#include "core/model/region.h"
#include "core/trace/trace.h"

namespace sokoscope::replay {
namespace {

bool starts_a_level(const Transition& transition) {
  return transition.word == name_of(Input::NewLevel);
}

/// Where the box at `cell` is on the other side of the change that `frame` shows; none where it
/// cannot be told.
std::optional<Cell> box_across(const Frames& frames, int frame, Cell cell, bool is_forward) {
  const Transition transition = frames.transition_at(frame);
  if (starts_a_level(transition) || transition.word == name_of(Input::Restart)) return std::nullopt;
  if (transition.box) {
    for (const Shift box : transition.boxes()) {
      if ((is_forward ? box.from : box.to) == cell) return is_forward ? box.to : box.from;
    }
    return cell;
  }
  for (const CellChange& change : frames.changes_at(frame)) {
    if (change.cell == cell && ((change.before ^ change.after) & kBox)) return std::nullopt;
  }
  return cell;
}

/// Quick to ask, unlike `doors_moved`. Only in a game does the ground stay the same.
bool may_be_door(const Frames& frames, Cell cell) {
  const auto* const line = dynamic_cast<const Line*>(&frames);
  if (line == nullptr) return true;
  const Board& board = line->board();
  return Region{{0, 0}, board.height(), board.width()}.contains(cell) &&
         (board.ground(board.square_of(cell)) & kDoor) != 0;
}

}  // namespace

std::vector<Cell> doors_moved(const Frames& frames, int frame) {
  const auto is_on_plate = [](CellChange change) { return (change.after & kPlate) != 0; };
  if (std::ranges::none_of(frames.changes_at(frame), is_on_plate)) return {};
  const Grid before = frames.grid_at(frame - 1);
  const Grid after = frames.grid_at(frame);
  const Board board(after);
  if (before.height() != after.height() || before.width() != after.width()) return {};
  const std::optional<Position> from = board.position_of(before);
  const std::optional<Position> to = board.position_of(after);
  if (!from || !to) return {};
  std::vector<Cell> doors = after.find(kDoor);
  std::erase_if(doors, [&](Cell door) {
    const Square square = board.square_of(door);
    return is_door_open(board, *from, square) == is_door_open(board, *to, square);
  });
  return doors;
}

bool touches(const Frames& frames, int frame, Cell cell) {
  if (std::ranges::count(frames.changes_at(frame), cell, &CellChange::cell) > 0) return true;
  if (may_be_door(frames, cell) && std::ranges::count(doors_moved(frames, frame), cell) > 0)
    return true;
  const Transition transition = frames.transition_at(frame);
  return transition.boxes_behind > 0 &&
         std::ranges::count(transition.boxes(), cell, &Shift::from) > 0;
}

std::vector<int> frames_touching(const Frames& frames, Cell cell) {
  std::vector<int> touching;
  for (int frame = 1; frame <= frames.last_frame(); ++frame) {
    if (touches(frames, frame, cell)) touching.push_back(frame);
  }
  return touching;
}

BoxTrail box_trail(const Frames& frames, int frame, Cell cell) {
  const Grid grid = frames.grid_at(frame);
  if (!grid.contains(cell) || !(grid[cell] & kBox)) return {};
  BoxTrail trail{.cells = {cell}};
  const auto follow = [&](int across, bool is_forward) {
    const std::optional<Cell> next = box_across(frames, across, trail.cells.back(), is_forward);
    if (next && *next != trail.cells.back()) {
      trail.frames.push_back(across);
      trail.cells.push_back(*next);
      const Transition transition = frames.transition_at(across);
      if (is_forward && transition.fills && transition.box->to == *next) return false;
    }
    return next.has_value();
  };
  trail.first_frame = frame;
  while (trail.first_frame > 0 && follow(trail.first_frame, false)) --trail.first_frame;
  std::ranges::reverse(trail.frames);
  std::ranges::reverse(trail.cells);
  for (int later = frame + 1; later <= frames.last_frame() && follow(later, true);) ++later;
  return trail;
}

std::vector<int> visit_counts(const Frames& frames, int until) {
  const Grid grid = frames.grid_at(until);
  std::vector<int> counts(grid.cells().size());
  const auto visit = [&](Cell cell) {
    if (grid.contains(cell)) ++counts[grid.index_of(cell)];
  };
  int frame = until;
  for (; frame > 0; --frame) {
    const Transition transition = frames.transition_at(frame);
    if (starts_a_level(transition)) break;
    if (!transition.player) continue;
    const auto [from, to] = *transition.player;
    visit(to);
    if (!transition.direction) continue;
    for (Cell cell = neighbour(from, *transition.direction);
         from != to && cell != to && grid.contains(cell) && (grid[cell] & kIce);
         cell = neighbour(cell, *transition.direction)) {
      visit(cell);
    }
  }
  for (const Cell start : frames.grid_at(frame).find(kPlayer)) visit(start);
  return counts;
}

}  // namespace sokoscope::replay
