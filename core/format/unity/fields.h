#pragma once

#include <string>
#include <string_view>

#include "core/format/layers/place_index.h"
#include "core/format/unity/prefabs.h"

namespace sokoscope {

/// As in the script: "Width" for `<Width>k__BackingField`. Empty for one of Unity's own.
std::string name_of_field(std::string_view key);

/// The levels in the fields of a MonoBehaviour or a ScriptableObject, which are read as JSON with
/// the same keys is. `offset` is the place for one that comes from a prefab.
Result<Pack> read_unity_fields(const UnityComponent& script, std::uint32_t offset,
                               const ReadOptions& options, PlaceIndex& places);

}  // namespace sokoscope
