#include "core/replay/breakpoints.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <list>

#include "core/external/game_line.h"
#include "core/model/rules.h"
#include "core/replay/cell_history.h"
#include "core/replay/deadlock_watch.h"
#include "core/text/display.h"
#include "core/trace/trace.h"

namespace sokoscope::replay {
namespace {

/// One breakpoint, held against frames in any order.
class BreakTest {
 public:
  BreakTest(const Frames& frames, const Breakpoint& breakpoint,
            const std::function<bool()>& keep_going)
      : frames_(frames), breakpoint_(breakpoint) {
    const std::optional<BoxOrigin>& box = breakpoint.box;
    if (box && box->frame >= 0 && box->frame <= frames.last_frame()) {
      trail_ = box_trail(frames, box->frame, box->cell);
    }
    for (int hits = 1; hits < breakpoint.first_hit && passed_over_ < frames.last_frame();) {
      if (keep_going && !keep_going()) break;
      if (is_hit(++passed_over_)) ++hits;
    }
  }

  bool stops_at(int frame) { return frame > passed_over_ && is_hit(frame); }

 private:
  bool is_hit(int frame) {
    return shows_event(frame) && (!breakpoint_.placed || meets(*breakpoint_.placed, frame)) &&
           (!breakpoint_.is_deadlocked || *breakpoint_.is_deadlocked == is_deadlocked(frame));
  }

  bool is_meant(Cell cell) const { return breakpoint_.cell.value_or(cell) == cell; }

  /// What is lost by our rules need not be lost in a game with its own.
  bool is_deadlocked(int frame) {
    return game_ == nullptr && deadlocks_.find(frames_, frame).has_value();
  }

  bool shows_event(int frame) {
    const auto any_box = [&](bool is_arrival, bool needs_goal) {
      return std::ranges::any_of(box_cells(frame, is_arrival), [&](Cell cell) {
        return is_meant(cell) && (!needs_goal || is_placed(flags_at(frame, cell, is_arrival)));
      });
    };
    const auto any_change = [&](auto test) {
      return std::ranges::any_of(frames_.changes_at(frame), test);
    };
    switch (breakpoint_.kind) {
      case BreakKind::BoxMoves: return any_box(true, false);
      case BreakKind::BoxReachesGoal: return any_box(true, true);
      case BreakKind::BoxLeavesGoal: return any_box(false, true);
      case BreakKind::PlayerMoves:
        return any_change(
            [&](CellChange c) { return (c.after & ~c.before & kPlayer) && is_meant(c.cell); });
      case BreakKind::CellChanges:
        return breakpoint_.cell ? touches(frames_, frame, *breakpoint_.cell)
                                : !frames_.changes_at(frame).empty();
      case BreakKind::ValueChanges: return changes_value(frame);
      case BreakKind::DeadlockAppears: break;
    }
    return any_change([](CellChange c) { return (c.before ^ c.after) & ~kPlayer; }) &&
           is_deadlocked(frame) && !is_deadlocked(frame - 1);
  }

  /// Where the boxes that are meant arrive in the frame, or where they leave.
  std::vector<Cell> box_cells(int frame, bool is_arrival) const {
    if (breakpoint_.box) {
      const auto push = std::ranges::lower_bound(trail_.frames, frame);
      if (push == trail_.frames.end() || *push != frame) return {};
      return {trail_.cells[push - trail_.frames.begin() + (is_arrival ? 1 : 0)]};
    }
    std::vector<Cell> cells;
    if (!std::ranges::binary_search(frames_.push_frames(), frame)) return cells;
    for (const Shift box : frames_.transition_at(frame).boxes())
      cells.push_back(is_arrival ? box.to : box.from);
    if (!cells.empty()) return cells;
    // In a trace, boxes may move that cannot be told apart.
    for (const CellChange& change : frames_.changes_at(frame)) {
      const Flags flags = is_arrival ? change.after : change.before;
      if ((change.before ^ change.after) & flags & kBox) cells.push_back(change.cell);
    }
    return cells;
  }

  Flags flags_at(int frame, Cell cell, bool is_after) const {
    for (const CellChange& change : frames_.changes_at(frame)) {
      if (change.cell == cell) return is_after ? change.after : change.before;
    }
    const Grid grid = frames_.grid_at(frame);  // the middle of a chain does not change
    return grid.contains(cell) ? grid[cell] : kFloor;
  }

  bool meets(PlacedTest test, int frame) const {
    const int placed = count_boxes(frames_.grid_at(frame)).placed;
    if (placed == test.count) return true;
    return test.relation ==
           (placed > test.count ? PlacedTest::Relation::AtLeast : PlacedTest::Relation::AtMost);
  }

  bool changes_value(int frame) const {
    if (game_ != nullptr) {
      return game_->value_at(frame, breakpoint_.name) !=
             game_->value_at(frame - 1, breakpoint_.name);
    }
    const auto* const trace = dynamic_cast<const trace::Trace*>(&frames_);
    if (trace == nullptr) return false;
    const std::span<const trace::FrameValue> values = trace->values_at(frame);
    const auto now = std::ranges::find(values, breakpoint_.name, &trace::FrameValue::name);
    const trace::FrameValue* const before =
        now == values.end() ? nullptr : trace->value_before(frame, breakpoint_.name);
    return before != nullptr && *before != *now;
  }

  const Frames& frames_;
  const Breakpoint& breakpoint_;
  const external::GameLine* game_ = dynamic_cast<const external::GameLine*>(&frames_);
  BoxTrail trail_;
  int passed_over_ = 0;  ///< the frame of the last hit that does not stop
  DeadlockWatch deadlocks_;
};

std::string describe_event(const Breakpoint& breakpoint) {
  const std::string box = breakpoint.box ? describe(*breakpoint.box) : "a box";
  const std::optional<Cell>& cell = breakpoint.cell;
  const std::string to = cell ? " to " + to_string(*cell) : "";
  const std::string goal = cell ? "the goal at " + to_string(*cell) : "a goal";
  switch (breakpoint.kind) {
    case BreakKind::BoxMoves: return box + " moves" + to;
    case BreakKind::BoxReachesGoal: return box + " reaches " + goal;
    case BreakKind::BoxLeavesGoal: return box + " leaves " + goal;
    case BreakKind::PlayerMoves: return "the player moves" + to;
    case BreakKind::CellChanges: return (cell ? to_string(*cell) : "a cell") + " changes";
    case BreakKind::ValueChanges: return fmt::format("'{}' changes", breakpoint.name);
    case BreakKind::DeadlockAppears: break;
  }
  return "a deadlock appears";
}

}  // namespace

BoxOrigin origin_of_box(const Frames& frames, int frame, Cell cell) {
  const BoxTrail trail = box_trail(frames, frame, cell);
  return trail.cells.empty() ? BoxOrigin{cell, frame}
                             : BoxOrigin{trail.cells.front(), trail.first_frame};
}

std::string describe(BoxOrigin box) {
  return "the box from " + to_string(box.cell) +
         (box.frame > 0 ? " in frame " + grouped(box.frame) : "");
}

std::string describe(PlacedTest test) {
  constexpr std::array kWords{"exactly ", "at least ", "at most "};
  return kWords[static_cast<int>(test.relation)] + grouped(test.count);
}

std::string describe(const Breakpoint& breakpoint) {
  std::string text = describe_event(breakpoint);
  if (breakpoint.placed) text += ", with " + describe(*breakpoint.placed) + " on goals";
  if (breakpoint.is_deadlocked)
    text += *breakpoint.is_deadlocked ? ", in a deadlock" : ", with no deadlock found";
  if (breakpoint.first_hit > 1) text += ", from hit " + grouped(breakpoint.first_hit) + " on";
  return text;
}

std::optional<BreakHit> run_to_breakpoint(const Frames& frames,
                                          std::span<const Breakpoint> breakpoints, int from,
                                          Heading heading,
                                          const std::function<bool()>& keep_going) {
  if (breakpoints.empty()) return std::nullopt;
  std::list<BreakTest> tests;
  for (const Breakpoint& breakpoint : breakpoints)
    tests.emplace_back(frames, breakpoint, keep_going);
  const int stride = heading == Heading::Forward ? 1 : -1;
  for (int frame = from + stride; frame >= 1 && frame <= frames.last_frame(); frame += stride) {
    if (keep_going && !keep_going()) break;
    int index = 0;
    for (BreakTest& test : tests) {
      if (test.stops_at(frame)) return BreakHit{frame, index};
      ++index;
    }
  }
  return std::nullopt;
}

std::vector<int> stops_of(const Frames& frames, const Breakpoint& breakpoint,
                          const std::function<bool()>& keep_going) {
  BreakTest test(frames, breakpoint, keep_going);
  std::vector<int> stops;
  for (int frame = 1; frame <= frames.last_frame() && (!keep_going || keep_going()); ++frame) {
    if (test.stops_at(frame)) stops.push_back(frame);
  }
  return stops;
}

}  // namespace sokoscope::replay
