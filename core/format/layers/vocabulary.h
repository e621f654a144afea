#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/format/layers/layers.h"

namespace sokoscope {

// What the names and properties in a game's files say of things that Sokoban does not have.

/// Whether a name has a word, such as "door" or "ice", for something that classic Sokoban lacks.
bool names_a_mechanic(std::string_view name);

/// The kind beyond classic Sokoban that a name stands for, if it says nothing else but how the
/// thing looks: `IceFloor`, `red_door` and `Pits` do, and `IceCrate` and `LockedDoor` do not.
std::optional<Flags> kind_of_name(std::string_view name);

/// A camera, a light, a sound or particles.
bool names_an_effect(std::string_view name);

/// Whether a thing that is not solid is an effect by its own name or, failing that, its layer's.
bool is_only_an_effect(const GameTile& tile, std::span<const std::string> layer_names);

/// Such as `Hitbox` or `GoalDetector`, for what belongs to another thing.
bool names_a_part(std::string_view name);

/// A name that is neither Sokoban's nor that of plain scenery.
bool is_foreign_name(std::string_view name);

/// Whether a name says more of a thing than how it looks, as `ElectricFloor` does.
bool has_foreign_word(std::string_view name);

/// Empty if it has none.
std::string colour_in(std::string_view name);

/// Of a property that may differ from box to box without making them different kinds.
bool is_remark(std::string_view name);

/// Of a tile or a piece: any that is not switched off, unless it is for looks or bookkeeping.
bool property_bears_on_play(std::string_view name, std::string_view value, Flags meaning);

/// Of a whole level: one that names a mechanic or a limit on moves.
bool setting_bears_on_play(std::string_view name, std::string_view value);

}  // namespace sokoscope
