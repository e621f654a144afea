#pragma once

#include "core/format/formats.h"

namespace sokoscope {

/// A map of the Tiled editor, as XML, as JSON or as exported to Lua.
extern const Format kTiledFormat;

}  // namespace sokoscope
