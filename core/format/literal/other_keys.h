#pragma once

#include <set>
#include <span>
#include <string_view>

#include "core/format/layers/place_index.h"
#include "core/format/literal/literal.h"
#include "core/format/pack.h"

namespace sokoscope {

/// Gives a Doubt to each level that has a key beside or above it which may bear on play, such as
/// `door` or `maxMoves`. `taken` is where the values begin that the boards were made of.
/// Reports an object that has no board under the key where those beside it have theirs.
void doubt_other_keys(const Literal& root, const std::set<const char*>& taken, const Legend& legend,
                      PlaceIndex& places, Pack& pack);

/// Takes a key such as `"rules": "push=any"` or `"rules": {"push": 2}`. False for any other.
bool take_rules_key(const Literal& item, PlaceIndex& places, std::span<Level> levels);

/// A key such as `size` or `camera`, whose two numbers are not the place of a thing.
bool is_key_of_no_place(std::string_view key);

/// As `visual_grid` is beside `logic_grid`.
bool is_key_of_looks(std::string_view key);

/// Among free text, as in a text pack or SLC: a key such as `Max moves`, `holes` or `Boxorder`,
/// unless the legend names it.
bool is_key_of_setting(std::string_view key, const Legend& legend);

/// Numbers that are not all 0, or a word such as `on`, and so no prose.
bool is_setting_value(std::string_view value);

/// Up to a limit for each level.
void add_doubt(const Doubt& doubt, std::span<Level> levels);

/// About a thing that stands beside the board under a name that says nothing of Sokoban.
Doubt doubt_about_key(std::string_view key, Place place);

}  // namespace sokoscope
