#pragma once

#include "core/probe/model.h"

namespace sokoscope::probe {

// Levels for a game that can be handed them. Each has walls all round and as many goals as boxes;
// boxes and goals that it needs only for that are walled in below.

/// A level in which the first move is the situation, and does not win. Not for one at an edge,
/// nor for a special one.
Grid level_for(const Situation& situation);

/// A level in which the first move pushes so many boxes in a row, which have room to move or not.
Grid level_with_row(int boxes, Direction direction, bool has_room);

/// A room in which every undo, restart and win comes about within a few moves.
Grid small_room();

/// The level with all walled up that the inputs do not touch, and cut down to the rest.
Grid cut_down(const ProbeLevel& level, std::span<const Input> inputs);

}  // namespace sokoscope::probe
