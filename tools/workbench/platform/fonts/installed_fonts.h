#pragma once

#include "tools/workbench/ui/kit/graphics.h"

namespace sokoscope {

/// Inter and JetBrains Mono where they are installed, else the nearest outline font that has the
/// character.
std::optional<FontFile> find_installed_font(Typeface typeface, char32_t character);

}  // namespace sokoscope
