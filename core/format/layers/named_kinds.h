#pragma once

#include <optional>
#include <vector>

#include "core/format/layers/composition.h"

namespace sokoscope {

/// Meanings that go beyond classic Sokoban, and rest on names alone.
struct NamedKinds {
  TileMeanings meanings;
  Labels labels;
  std::vector<Doubt> assumptions;  ///< their cells are in the game's coordinates
};

/// Makes holes, hazards, ice, plates, doors and exits of the tiles that are named so, and labels of
/// colours. `plain` is the level without them. None where nothing changes: where no such thing is
/// in play, or where the names leave open what it does, as for a door with no plate.
std::optional<NamedKinds> named_kinds_in(const LayeredLevel& level, const Composition& plain,
                                         const Legend& legend);

}  // namespace sokoscope
