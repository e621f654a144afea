#pragma once

#include <set>

#include "core/probe/playthrough.h"

namespace sokoscope::probe {

/// How the inputs of a run have gone, as they bear on one fault.
struct Outcomes {
  const std::set<Occasion>& failed;  ///< with this fault
  const std::set<Occasion>& passed;
};

/// The fault with what the other trials say of it: where else it shows and where not. It keeps its
/// cause only if they bear that out.
GameFault explained(const Suspicion& shortest, const Outcomes& outcomes);

}  // namespace sokoscope::probe
