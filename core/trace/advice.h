#pragma once

#include <cstdint>
#include <string>

namespace sokoscope::trace {

/// A way in which a log may have been misread. A front end words it with its own name for the
/// option of TraceOptions that mends it.
struct TraceAdvice {
  enum class Kind : std::uint8_t {
    UnknownSymbol,  ///< `value` is the symbol, safe to print
    FrameHeight,    ///< `value` is the height, or empty where it is not known
    CellWidth,      ///< `value` is the width
    HiddenGoals,
    UndoLimit,  ///< `value` is the limit
    Directions,
    DottedFloor,  ///< the usual symbol of a goal seems to be floor
    Rules,        ///< `value` is the rule that the frame follows
    LevelLine,    ///< no option mends it: the game should print a `level:` line
  };

  Kind kind = Kind::UnknownSymbol;
  std::string value;

  bool operator==(const TraceAdvice&) const = default;
};

/// When the advice applies: "If nothing separates the frames".
std::string condition_of(const TraceAdvice& advice);

/// A whole sentence, for a program that sets TraceOptions itself.
std::string to_string(const TraceAdvice& advice);

}  // namespace sokoscope::trace
