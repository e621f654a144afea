#pragma once

#include "core/format/formats.h"

namespace sokoscope {

/// A text scene of Godot 3 or 4.
extern const Format kGodotFormat;

}  // namespace sokoscope
