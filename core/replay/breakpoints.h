#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/model/frames.h"

namespace sokoscope::replay {

enum class BreakKind : std::uint8_t {
  AnyBoxMoves,
  BoxMoves,  ///< the box that stands at `cell` in `frame`, wherever it goes
  CellChanges,
  BoxReachesGoal,  ///< a push from one goal to the next both reaches a goal and leaves one
  BoxLeavesGoal,
  DeadlockAppears,  ///< the frame is in a deadlock, and the frame before is in none
  ValueChanges,     ///< a log's `name: value` line differs from the last of that name
};

struct Breakpoint {
  BreakKind kind = BreakKind::AnyBoxMoves;
  Cell cell;           ///< for BoxMoves and CellChanges
  int frame = 0;       ///< for BoxMoves
  std::string name{};  ///< for ValueChanges

  bool operator==(const Breakpoint&) const = default;
};

/// "row 2, column 3 changes".
std::string describe(const Breakpoint& breakpoint);

enum class Heading : std::uint8_t { Forward, Backward };

struct BreakHit {
  int frame = 0;
  int breakpoint = 0;  ///< the index of the first that holds there

  bool operator==(const BreakHit&) const = default;
};

/// The nearest frame after or before `from` that shows a breakpoint's event as just having
/// happened, so both headings stop at the same frames. None where there is none, or once
/// `keep_going`, which is asked often, says false.
std::optional<BreakHit> run_to_breakpoint(const Frames& frames,
                                          std::span<const Breakpoint> breakpoints, int from,
                                          Heading heading,
                                          const std::function<bool()>& keep_going = {});

}  // namespace sokoscope::replay
