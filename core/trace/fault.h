#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/grid.h"
#include "core/trace/advice.h"

namespace sokoscope::trace {

/// A faulty frame gets the first of these that applies.
enum class FaultKind : std::uint8_t {
  UnknownCell,
  WallChanged,
  PlayerCount,
  BoxCount,
  GoalChanged,
  BadUndo,
  MoveRefused,
  WrongDirection,
  IllegalStep,
  WrongWin,
};

/// The public names, in the order of FaultKind.
inline constexpr std::array<std::string_view, 10> kFaultNames{
    "unknown-cell", "wall-changed", "player-count",    "box-count",    "goal-changed",
    "bad-undo",     "move-refused", "wrong-direction", "illegal-step", "wrong-win"};

constexpr std::string_view name_of(FaultKind kind) { return kFaultNames[static_cast<int>(kind)]; }

/// A frame that is not what the rules make of the frame before it. The texts are safe to print.
struct Fault {
  int frame = 0;
  int line = 0;  ///< of the frame's first row, or of the `won:` that is wrong
  FaultKind kind = FaultKind::IllegalStep;
  std::string message;      ///< what happened: "the goal at row 2, column 3 is gone"
  std::string cause;        ///< the mistake in a game's code that usually does this; sentences
  std::string advice;       ///< sentences, where the log may only need an option; else empty
  std::vector<Cell> cells;  ///< in reading order

  /// What the frame should be. Where the log names no move, it is the legal frame nearest to the
  /// game's. Empty where there is no sound frame before to go by.
  Grid expected;

  std::vector<TraceAdvice> advice_items{};  ///< `advice` as values, for a front end to word

  /// In the place of the kind's name, for what no frame shows: a running game's "crash" or "hang".
  std::string label{};

  /// The cause would spoil every move of this kind, so more trials can confirm it.
  bool is_cause_testable = false;
};

inline std::string_view name_of(const Fault& fault) {
  return fault.label.empty() ? name_of(fault.kind) : fault.label;
}

}  // namespace sokoscope::trace
