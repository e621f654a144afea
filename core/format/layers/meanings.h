#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/format/layers/layers.h"
#include "core/format/legend.h"

namespace sokoscope {

/// What the legend says of the first of `values` that it has. Names match in any letter case.
std::optional<Flags> meaning_by_legend(std::span<const std::string> values, const Legend& legend);

/// By the legend, else by the table of words.
std::optional<Flags> meaning_of_names(std::span<const std::string> names, const Legend& legend);

/// What a tile is on any layer: by the legend, the format, or its own names.
std::optional<Flags> own_meaning(const GameTile& tile, const Legend& legend);

/// By layer, then by tile.
using TileMeanings = std::vector<std::vector<Flags>>;

/// Which guesses to leave out. A layer's or a picture's name is a guess where it has to speak for
/// several different tiles: a layer "ground" may well hold the walls and goals too.
enum class Distrust : std::uint8_t { None, Walls, AllButWallLayers, PiecesOnSheets };

/// A legend goes before a tile's own names, those before its layer's, and those before its hints;
/// but a hint goes before a layer that is only named as floor. What is left is kUnknown.
TileMeanings meanings_of(const LayeredLevel& level, const Legend& legend, Distrust distrust);

}  // namespace sokoscope
