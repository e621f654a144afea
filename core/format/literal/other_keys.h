#pragma once

#include <set>
#include <string_view>

#include "core/format/layers/place_index.h"
#include "core/format/literal/literal.h"
#include "core/format/pack.h"

namespace sokoscope {

/// Gives a Doubt to each level that has a key beside or above it which may bear on play, such as
/// `door` or `maxMoves`. `taken` is where the values begin that the boards were made of.
void doubt_other_keys(const Literal& root, const std::set<const char*>& taken, const Legend& legend,
                      PlaceIndex& places, Pack& pack);

/// A key such as `size` or `camera`, whose two numbers are not the place of a thing.
bool is_key_of_no_place(std::string_view key);

/// About a thing that stands beside the board under a name that says nothing of Sokoban.
Doubt doubt_about_key(std::string_view key, Place place);

}  // namespace sokoscope
