#include "core/trace/unchecked.h"

#include <fmt/core.h>

#include "core/text/display.h"

namespace sokoscope::trace {

std::string Unchecked::message() const {
  const auto some = [&](std::string_view noun) {
    return fmt::format("{} ({}line {})", counted(count, noun), count == 1 ? "" : "the first at ",
                       line);
  };
  using enum UncheckedKind;
  switch (kind) {
    case NoMoveLine:
      return fmt::format(
          "Whether the game obeyed each key, in {} with no 'move:' line. A game that ignores its "
          "keys would pass.",
          counted(count, "frame"));
    case UnknownMove:
      return fmt::format("The move after {} that names no known move.", some("'move:' line"));
    case NoChange: return "Any step or push: the board never changes.";
    case NoPush: return "Pushes: no box ever moves.";
    case NoWonLine: return "The win test: there is no 'won:' line.";
    case UnjudgedWin:
      return fmt::format("The win test in {}: the numbers of boxes and of visible goals differ.",
                         some("frame"));
    case Unplayable:
      return fmt::format("{} from a frame with an unknown cell, no player or several.",
                         some("move"));
    case LevelChange:
      return fmt::format(
          "{} with no win before it. Unless the player chose another level, the game ended that "
          "one too soon.",
          some("level change"));
    case BrokenFrame:
      return fmt::format("{} that could not be read in full, and the move that follows.",
                         some("frame"));
    case CursorDrawn:
      return fmt::format("{} drawn by moving the cursor, and not as a whole frame.",
                         some("change"));
    case UnknownEdge:
      return fmt::format(
          "{} towards blank cells: the board has no walls, so those may lie outside it.",
          some("refused move"));
    case UnknownUndo: break;
  }
  return fmt::format("{} that may lead back to a frame which could not be read.", some("undo"));
}

std::optional<TraceAdvice> Unchecked::advice() const {
  if (kind == UncheckedKind::UnknownMove) return TraceAdvice{TraceAdvice::Kind::Directions};
  if (kind == UncheckedKind::LevelChange) return TraceAdvice{TraceAdvice::Kind::LevelLine};
  return std::nullopt;
}

}  // namespace sokoscope::trace
