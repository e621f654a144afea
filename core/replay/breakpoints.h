#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/frames.h"

namespace sokoscope::replay {

enum class BreakKind : std::uint8_t {
  BoxMoves,
  BoxReachesGoal,  ///< a push from one goal to the next both reaches a goal and leaves one
  BoxLeavesGoal,
  PlayerMoves,
  CellChanges,      ///< a door that opens or shuts does, too
  DeadlockAppears,  ///< the frame is in a deadlock, and the frame before is in none
  ValueChanges,     ///< a log's `name: value` line differs from the last of that name
};

/// Tells one box from the others, wherever it goes. In a game the frame is 0, so it means the same
/// box in every branch and replay of the level.
struct BoxOrigin {
  Cell cell;
  int frame = 0;

  bool operator==(const BoxOrigin&) const = default;
};

/// Of the box that stands at `cell` in `frame`.
BoxOrigin origin_of_box(const Frames& frames, int frame, Cell cell);

/// A condition on the number of boxes on goals.
struct PlacedTest {
  enum class Relation : std::uint8_t { Exactly, AtLeast, AtMost };
  Relation relation = Relation::Exactly;
  int count = 0;

  bool operator==(const PlacedTest&) const = default;
};

/// An event, and conditions that must all hold in the frame that shows it.
struct Breakpoint {
  BreakKind kind = BreakKind::BoxMoves;

  /// Where the piece ends, the goal that a box leaves, or the cell that changes; none is anywhere.
  std::optional<Cell> cell{};
  std::optional<BoxOrigin> box{};
  std::optional<PlacedTest> placed{};
  std::optional<bool> is_deadlocked{};  ///< as far as the deadlock tests find
  int first_hit = 1;                    ///< counted from frame 0; earlier ones are passed over
  std::string name{};                   ///< for ValueChanges

  bool operator==(const Breakpoint&) const = default;
};

/// Whether `box` and `cell` mean anything to that kind.
constexpr bool takes_box(BreakKind kind) { return kind <= BreakKind::BoxLeavesGoal; }
constexpr bool takes_cell(BreakKind kind) { return kind <= BreakKind::CellChanges; }

/// "the box from row 2, column 3 reaches a goal, with at least 2 boxes on goals".
std::string describe(const Breakpoint& breakpoint);
std::string describe(PlacedTest test);
std::string describe(BoxOrigin box);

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

/// All frames at which it stops, ascending; those so far once `keep_going` says false.
std::vector<int> stops_of(const Frames& frames, const Breakpoint& breakpoint,
                          const std::function<bool()>& keep_going = {});

}  // namespace sokoscope::replay
