#pragma once

#include <optional>

#include "core/trace/fault.h"

namespace sokoscope::trace {

// Each looks for signs that a log was read with the wrong options.

/// For a grid that is several frames, one under the other.
std::optional<TraceAdvice> frame_height_advice(const Grid& grid);

/// For a grid in which each cell takes several columns.
std::optional<TraceAdvice> cell_width_advice(const Grid& grid);

/// For a frame whose goals change only where a box or the player came or went.
std::optional<TraceAdvice> hidden_goals_advice(const Grid& before, const Grid& actual);

/// For a grid with far more goals than boxes.
std::optional<TraceAdvice> dotted_floor_advice(const Grid& grid);

/// For a frame in which a row of boxes has moved that is longer than the rules allow.
std::optional<TraceAdvice> chain_advice(Grid before, const Grid& actual);

/// Adds the advice, if there is any, to both the fault's list and its sentences.
void add_advice(Fault& fault, const std::optional<TraceAdvice>& advice);

}  // namespace sokoscope::trace
