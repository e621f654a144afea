#pragma once

#include "core/probe/move_search.h"
#include "core/probe/playthrough.h"

namespace sokoscope::probe {

/// Looks for the fewest inputs that show the same fault, and has it come again from a fresh start
/// at a careful pace. None where it does not come again. What comes may be another fault than was
/// suspected, as when a slow game's answer was put down to the wrong move.
///
/// Every try costs a start, so the tries are chosen by the rules: first the shortest ways to what
/// the last few moves had in common with other moves, and only then the inputs with parts cut out.
std::optional<Suspicion> shrink(Run& run, const ProbeLevel& level, bool hands_level,
                                const Barriers& barriers, const Suspicion& suspicion);

}  // namespace sokoscope::probe
