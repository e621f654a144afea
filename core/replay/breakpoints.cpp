#include "core/replay/breakpoints.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/deadlock.h"
#include "core/analysis/reach.h"
#include "core/model/line.h"
#include "core/model/mechanics/mechanic.h"
#include "core/replay/cell_history.h"
#include "core/text/display.h"
#include "core/trace/trace.h"

namespace sokoscope::replay {
namespace {

/// Tells whether grids are deadlocked. The finder's tables are made anew only for a grid that play
/// could not reach from the last, as happens in traces.
class DeadlockWatch {
 public:
  bool is_deadlocked(const Frames& frames, int frame) {
    // A frame alone does not show that a box has gone into a hole.
    const auto* const line = dynamic_cast<const Line*>(&frames);
    if (line == nullptr || line->board().is_classic()) return is_deadlocked(frames.grid_at(frame));
    if (!finder_) finder_.emplace(line->board(), line->start());
    return finder_->find(line->position_at(frame)).has_value();
  }

 private:
  bool is_deadlocked(const Grid& grid) {
    // Under other rules the tables depend on where the pieces are.
    const bool is_classic = mechanics_of(grid) == kClassic;
    if (grid.count(kPlayer) != 1) return false;
    if (is_classic && grid.count(kBox) != grid.count(kGoal)) return false;
    if (!finder_ || !is_classic || scenery_of(grid) != scenery_) {
      finder_.reset();
      board_.emplace(grid);
      const Position start = *board_->position_of(grid);
      area_ = play_area(*board_, start.player);
      scenery_ = scenery_of(grid);
      finder_.emplace(*board_, start);
    }
    // Only a trace can have a won frame whose push is not on record, and a win is no deadlock.
    Position position = *board_->position_of(grid);
    position.has_pushed = true;
    return finder_->find(position).has_value();
  }

  /// The grid without the pieces of the play area.
  Grid scenery_of(Grid grid) const {
    if (grid.height() != board_->height() || grid.width() != board_->width()) return grid;
    area_.for_each([&](Square square) { grid[board_->cell_of(square)] &= ~(kBox | kPlayer); });
    return grid;
  }

  std::optional<Board> board_;
  SquareSet area_;
  Grid scenery_;
  std::optional<DeadlockFinder> finder_;
};

class BreakTest {
 public:
  BreakTest(const Frames& frames, std::span<const Breakpoint> breakpoints)
      : frames_(frames), breakpoints_(breakpoints), box_frames_(breakpoints.size()) {
    for (std::size_t i = 0; i < breakpoints.size(); ++i) {
      const Breakpoint& breakpoint = breakpoints[i];
      if (breakpoint.kind == BreakKind::BoxMoves && breakpoint.frame >= 0 &&
          breakpoint.frame <= frames.last_frame()) {
        box_frames_[i] = box_trail(frames, breakpoint.frame, breakpoint.cell).frames;
      }
    }
  }

  std::optional<int> first_that_holds(int frame) {
    const std::vector<CellChange> changes = frames_.changes_at(frame);
    for (int index = 0; index < std::ssize(breakpoints_); ++index) {
      if (holds(index, frame, changes)) return index;
    }
    return std::nullopt;
  }

 private:
  bool holds(int index, int frame, const std::vector<CellChange>& changes) {
    const auto any_change = [&](auto test) { return std::ranges::any_of(changes, test); };
    const auto is_push = [&] { return std::ranges::binary_search(frames_.push_frames(), frame); };
    switch (breakpoints_[index].kind) {
      case BreakKind::AnyBoxMoves: return is_push();
      case BreakKind::BoxMoves: return std::ranges::binary_search(box_frames_[index], frame);
      case BreakKind::CellChanges: return touches(frames_, frame, breakpoints_[index].cell);
      case BreakKind::BoxReachesGoal:
        return is_push() && (any_change([](CellChange c) { return is_placed(c.after); }) ||
                             refills_goal(frame, frame));
      case BreakKind::BoxLeavesGoal:
        return is_push() && (any_change([](CellChange c) { return is_placed(c.before); }) ||
                             refills_goal(frame, frame - 1));
      case BreakKind::ValueChanges: return changes_value(frame, breakpoints_[index].name);
      case BreakKind::DeadlockAppears: break;
    }
    return any_change([](CellChange c) { return (c.before ^ c.after) & ~kPlayer; }) &&
           deadlocks_.is_deadlocked(frames_, frame) &&
           !deadlocks_.is_deadlocked(frames_, frame - 1);
  }

  /// Whether a chain moves over a goal that is filled in frame `shown`. That may change no cell.
  bool refills_goal(int frame, int shown) const {
    const Transition transition = frames_.transition_at(frame);
    if (transition.boxes_behind == 0) return false;
    const Grid grid = frames_.grid_at(shown);
    return std::ranges::any_of(transition.boxes(), [&](Shift box) {
      return grid.contains(box.from) && is_placed(grid[box.from]);
    });
  }

  bool changes_value(int frame, std::string_view name) const {
    const auto* const trace = dynamic_cast<const trace::Trace*>(&frames_);
    if (trace == nullptr) return false;
    const std::span<const trace::FrameValue> values = trace->values_at(frame);
    const auto now = std::ranges::find(values, name, &trace::FrameValue::name);
    const trace::FrameValue* const before =
        now == values.end() ? nullptr : trace->value_before(frame, name);
    return before != nullptr && *before != *now;
  }

  const Frames& frames_;
  std::span<const Breakpoint> breakpoints_;
  std::vector<std::vector<int>> box_frames_;
  DeadlockWatch deadlocks_;
};

}  // namespace

std::string describe(const Breakpoint& breakpoint) {
  switch (breakpoint.kind) {
    case BreakKind::AnyBoxMoves: return "any box moves";
    case BreakKind::BoxMoves:
      return fmt::format("this box moves ({} at move {})", to_string(breakpoint.cell),
                         grouped(breakpoint.frame));
    case BreakKind::CellChanges: return fmt::format("{} changes", to_string(breakpoint.cell));
    case BreakKind::BoxReachesGoal: return "a box reaches a goal";
    case BreakKind::BoxLeavesGoal: return "a box leaves a goal";
    case BreakKind::ValueChanges: return fmt::format("'{}' changes", breakpoint.name);
    case BreakKind::DeadlockAppears: break;
  }
  return "a deadlock appears";
}

std::optional<BreakHit> run_to_breakpoint(const Frames& frames,
                                          std::span<const Breakpoint> breakpoints, int from,
                                          Heading heading,
                                          const std::function<bool()>& keep_going) {
  if (breakpoints.empty()) return std::nullopt;
  BreakTest test(frames, breakpoints);
  const int stride = heading == Heading::Forward ? 1 : -1;
  for (int frame = from + stride; frame >= 1 && frame <= frames.last_frame(); frame += stride) {
    if (keep_going && !keep_going()) break;
    if (const auto index = test.first_that_holds(frame)) return BreakHit{frame, *index};
  }
  return std::nullopt;
}

}  // namespace sokoscope::replay
