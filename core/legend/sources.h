#pragma once

#include <span>
#include <vector>

#include "core/format/legend.h"
#include "core/legend/candidates.h"

namespace sokoscope {

/// By value, what the candidate's meaning rests on. Sound levels alone vouch for one value each of
/// wall, floor, player, box, goal and player on goal, and for what lies outside the walls. Any
/// further value needs evidence of its own, or is a guess.
std::vector<Legend::Source> sources_of(const LegendCandidate& candidate, const ValueBoards& boards,
                                       std::span<const ValueHint> hints);

}  // namespace sokoscope
