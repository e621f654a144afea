#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/trace/advice.h"

namespace sokoscope::trace {

/// Why a log with no fault may still come from a faulty game.
enum class UncheckedKind : std::uint8_t {
  NoMoveLine,   ///< frames with no `move:` before them
  UnknownMove,  ///< `move:` lines that name no move
  NoChange,     ///< every frame is the same
  NoPush,       ///< the player moves, but no box does
  NoWonLine,    ///< the log has no `won:`
  UnjudgedWin,  ///< `won:` lines of frames with more or fewer boxes than goals
  Unplayable,   ///< moves from a frame with an unknown cell, or without exactly one player
  LevelChange,  ///< other levels that began with no win and no `level:`
  BrokenFrame,  ///< frames that were left out
  CursorDrawn,  ///< single cells that were redrawn
  UnknownEdge,  ///< refused moves into what may be a margin
  UnknownUndo,  ///< undos and redos to a frame that was left out
};

/// The public names, in the order of UncheckedKind.
inline constexpr std::array<std::string_view, 12> kUncheckedNames{
    "no-move-line", "unknown-move", "no-change",    "no-push",      "no-won-line",  "unjudged-win",
    "unplayable",   "level-change", "broken-frame", "cursor-drawn", "unknown-edge", "unknown-undo"};

constexpr std::string_view name_of(UncheckedKind kind) {
  return kUncheckedNames[static_cast<int>(kind)];
}

/// Something that a log did not let us check.
struct Unchecked {
  UncheckedKind kind = UncheckedKind::NoMoveLine;
  int count = 0;  ///< of the frames or lines; 1 for what is true of the whole log
  int line = 0;   ///< of the first

  /// What went unchecked and why, in a sentence or two.
  std::string message() const;
  std::optional<TraceAdvice> advice() const;
};

}  // namespace sokoscope::trace
