#pragma once

#include <vector>

#include "core/format/pieces/finder.h"

namespace sokoscope {

/// Finds the grids among `parts` that hold a few things to stand on another grid, whatever they are
/// called. Each becomes an overlay, and moves behind the grid that it stands on.
void pair_overlays(std::vector<LevelPart>& parts, const Alphabet& alphabet);

/// An upper grid uses a value of the lowest for something else, so the two need legends apart.
bool reuses_values(const FoundLevel& level);

/// For `maps = [a, b]` beside `players = [p, q]`: the objects `{maps: a, players: p}` and
/// `{maps: b, players: q}`. None unless a list of grids has a list of as many pieces or grids
/// beside it.
std::vector<Literal> levels_across_lists(const Literal& group, const DeclaredSize& size,
                                         const Legend& legend);

}  // namespace sokoscope
