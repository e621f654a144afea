#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/grid.h"

namespace sokoscope {

// The one table of what games call the things of Sokoban. It serves constants, keys, and the names
// of tiles, layers, objects and nodes.

/// The parts of a name in small letters: `player_start2`, `PlayerStart` and `PLAYERSTART` are all
/// "player" and "start". Of `Tile.Wall` or `Tile::Wall`, all parts are given.
std::vector<std::string> parts_of_name(std::string_view name);

/// What a name stands for, by a word of the table that is its first or last part, in any letter
/// case, singular or plural. `TargetBoxes` is a box on a goal. None for a name without such a word,
/// or one that speaks of something else about the thing, as `boxSize` does.
std::optional<Flags> meaning_of_name(std::string_view name);

/// A name such as `BoxTarget`: a box on a goal, unless the game means a goal for boxes.
bool may_name_a_goal(std::string_view name);

/// Whether a part of `name` is one of `words`, which spaces separate, or the plural of one.
bool has_part_among(std::string_view name, std::string_view words);

/// Its last part is a word of the table in the plural.
bool is_plural_name(std::string_view name);

}  // namespace sokoscope
