#pragma once

#include <optional>

#include "core/solver/tidy/length.h"
#include "core/solver/tidy/vicinity.h"

namespace sokoscope {

/// The shortest solution that stays within `vicinity`, if it is shorter than `to_beat`.
std::optional<Pushes> find_shortcut(const Subproblem& problem, Square player,
                                    const Vicinity& vicinity, Objective objective, Length to_beat,
                                    Budget& budget);

}  // namespace sokoscope
