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
          "Refused moves, wrong directions and bad undos, in {} with no 'move:' line. A frozen "
          "game would pass.",
          counted(count, "frame"));
    case UnknownMove: return fmt::format("The move of {}, which is unknown.", some("'move:' line"));
    case NoChange: return "Any step or push: the board never changes.";
    case NoPush: return "Pushes: no box ever moves.";
    case NoWonLine: return "The win test: there is no 'won:' line.";
    case UnjudgedWin:
      return fmt::format("The win test in {}: there are not as many goals to be seen as boxes.",
                         some("frame"));
    case Unplayable:
      return fmt::format("{} from a frame with an unknown cell, no player or several.",
                         some("move"));
    case LevelChange:
      return fmt::format(
          "{} with no win before it. If a key did not ask for it, the game has won too soon.",
          some("level change"));
    case BrokenFrame:
      return fmt::format("{} that could not be read whole, and the move after.", some("frame"));
    case CursorDrawn:
      return fmt::format("{} drawn by moving the cursor, and not as a whole frame.",
                         some("change"));
    case UnknownEdge:
      return fmt::format("{} into spaces that may be a margin, since the board has no walls.",
                         some("refused move"));
    case UnknownUndo: break;
  }
  return fmt::format("{} to a frame that may have been left out.", some("undo"));
}

std::optional<TraceAdvice> Unchecked::advice() const {
  if (kind == UncheckedKind::UnknownMove) return TraceAdvice{TraceAdvice::Kind::Directions};
  if (kind == UncheckedKind::LevelChange) return TraceAdvice{TraceAdvice::Kind::LevelLine};
  return std::nullopt;
}

}  // namespace sokoscope::trace
