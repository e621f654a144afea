#pragma once

#include "core/format/formats.h"

namespace sokoscope {

/// A scene, a prefab or an asset of Unity, saved as text.
extern const Format kUnityFormat;

/// The paths of the enabled scenes in the text of `EditorBuildSettings.asset`, in order.
std::vector<std::string> scenes_in_build(std::string_view settings);

}  // namespace sokoscope
