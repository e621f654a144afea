#pragma once

#include "core/format/layers/place_index.h"
#include "core/format/unity/objects.h"

namespace sokoscope {

/// The levels that objects and tile maps make up. Where there is none, `why_empty` says why.
Result<Pack> read_unity_scene(const std::vector<UnityObject>& objects, UnityProject& project,
                              const ReadOptions& options, PlaceIndex& places);

/// Adds the levels of `more`, and what was not read of it.
void append_unity_levels(Pack more, Pack& pack);

}  // namespace sokoscope
