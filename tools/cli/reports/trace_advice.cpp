#include "tools/cli/reports/trace_advice.h"

#include <fmt/core.h>

namespace sokoscope {
namespace {

std::string sentence_with_flag(const trace::TraceAdvice& advice) {
  using enum trace::TraceAdvice::Kind;
  const auto with = [&](const std::string& remedy) {
    return fmt::format("{}, {}.", trace::condition_of(advice), remedy);
  };
  switch (advice.kind) {
    case UnknownSymbol: return with("say which with --legend, as in --legend goal=" + advice.value);
    case FrameHeight:
      return with("add --rows " + (advice.value.empty() ? "with the height of one" : advice.value));
    case CellWidth: return with("add --cell-width " + advice.value);
    case HiddenGoals: return with("add --hidden-goals");
    case UndoLimit: return with("add --undo-limit " + advice.value);
    case Directions: return with("give them as in --directions up=w,down=s,left=a,right=d");
    case DottedFloor: return with("say so and what a goal is, as in --legend floor=.,goal=x");
    case Rules: return with("add --rules " + advice.value);
    case LevelLine: break;
  }
  return to_string(advice);
}

std::string advice_for_error(const Error& error) {
  const trace::TraceAdvice height{trace::TraceAdvice::Kind::FrameHeight, error.suggestion};
  switch (error.kind) {
    case ErrorKind::NeedsLegend:
      return error.suggestion.empty()
                 ? "For a game with symbols of its own add --legend, and for one that pads its "
                   "cells --cell-width. A board with no walls and fewer rows needs --rows"
                 : "Say what they mean, as in --legend " + error.suggestion;
    case ErrorKind::NeedsFrameHeight: return sentence_with_flag(height);
    case ErrorKind::OverLimit: return error.suggestion.empty() ? "" : sentence_with_flag(height);
    case ErrorKind::CursorDrawn:
      return "For symbols of its own add --legend, and for padded cells --cell-width; or let "
             "`sokoscope probe` play the game";
    default: return {};
  }
}

}  // namespace

std::string advice_with_flags(const trace::Fault& fault) {
  std::string text;
  for (const trace::TraceAdvice& advice : fault.advice_items) {
    text += (text.empty() ? "" : " ") + sentence_with_flag(advice);
  }
  return text;
}

std::string advice_with_flags(const trace::Unchecked& unchecked) {
  const std::optional<trace::TraceAdvice> advice = unchecked.advice();
  return advice ? sentence_with_flag(*advice) : "";
}

Error with_trace_advice(Error error) {
  if (const std::string advice = advice_for_error(error); !advice.empty()) {
    error.message += ". " + advice;
    error.kind = ErrorKind::Other;
  }
  return error;
}

}  // namespace sokoscope
