#pragma once

#include "core/format/formats.h"

namespace sokoscope {

/// The source of a PuzzleScript game.
extern const Format kPuzzleScriptFormat;

}  // namespace sokoscope
