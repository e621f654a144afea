#include "core/replay/cell_history.h"

#include <algorithm>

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
  if (const auto& box = transition.box) {
    if ((is_forward ? box->from : box->to) != cell) return cell;
    return is_forward ? box->to : box->from;
  }
  for (const CellChange& change : frames.changes_at(frame)) {
    if (change.cell == cell && ((change.before ^ change.after) & kBox)) return std::nullopt;
  }
  return cell;
}

}  // namespace

std::vector<int> frames_touching(const Frames& frames, Cell cell) {
  std::vector<int> touching;
  for (int frame = 1; frame <= frames.last_frame(); ++frame) {
    for (const CellChange& change : frames.changes_at(frame)) {
      if (change.cell == cell) touching.push_back(frame);
    }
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
    }
    return next.has_value();
  };
  for (int earlier = frame; earlier > 0 && follow(earlier, false);) --earlier;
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
    if (transition.player) visit(transition.player->to);
  }
  for (const Cell start : frames.grid_at(frame).find(kPlayer)) visit(start);
  return counts;
}

}  // namespace sokoscope::replay
