#pragma once

#include <vector>

#include "core/format/layers/composition.h"
#include "core/format/layers/properties.h"
#include "core/format/layers/vocabulary.h"

namespace sokoscope {

/// By the grid's indexes: where the player can walk if no box is in the way, and the walls there.
std::vector<bool> cells_in_play(const Grid& grid);

bool is_told_by_legend(const GameTile& tile, const TileLayer& layer, const Legend& legend);

/// What the board leaves out of the things that the player can get at: a key, a property such
/// as `slippery`, or boxes and goals of several kinds. What the legend names is taken as it says.
std::vector<Doubt> doubts_about_things(const LayeredLevel& level, const Composition& composition,
                                       const Legend& legend, PlaceIndex& places);

/// About those of a whole level's properties, such as `max_moves`, that may bear on play.
std::vector<Doubt> doubts_about_settings(const TileProperties& properties, const Legend& legend,
                                         Place place);

}  // namespace sokoscope
