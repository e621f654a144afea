#include "core/trace/advice.h"

#include <fmt/core.h>

namespace sokoscope::trace {

std::string condition_of(const TraceAdvice& advice) {
  using enum TraceAdvice::Kind;
  switch (advice.kind) {
    case UnknownSymbol: return fmt::format("If '{}' is one of the game's symbols", advice.value);
    case FrameHeight: return "If nothing separates the frames";
    case CellWidth: return "If the game draws each cell several columns wide";
    case HiddenGoals: return "If the game shows no goal under a box or the player";
    case UndoLimit: return "If the game limits how many moves can be undone";
    case Directions: return "If the game has its own names for the directions";
    case DottedFloor: return "If '.' is floor";
    case Rules: return "If a box is meant to push a box";
    case LevelLine: break;
  }
  return "If this is another level";
}

std::string to_string(const TraceAdvice& advice) {
  using enum TraceAdvice::Kind;
  const std::string condition = condition_of(advice);
  switch (advice.kind) {
    case DottedFloor:
    case UnknownSymbol: return condition + ", add it to the legend.";
    case FrameHeight:
      return condition + ", set the height of a frame" +
             (advice.value.empty() ? "." : " to " + advice.value + '.');
    case CellWidth: return fmt::format("{}, set the cell width to {}.", condition, advice.value);
    case HiddenGoals: return condition + ", say that goals are hidden.";
    case UndoLimit: return fmt::format("{}, set the undo limit to {}.", condition, advice.value);
    case Directions: return condition + ", give them.";
    case Rules: return fmt::format("{}, set the rule {}.", condition, advice.value);
    case LevelLine: break;
  }
  return condition + ", print a 'level:' line before it.";
}

}  // namespace sokoscope::trace
