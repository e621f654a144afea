#pragma once

#include <string>

#include "tools/workbench/ui/input.h"

namespace sokoscope {

/// The action table's name for a GLFW key, by the user's keyboard layout; empty if it has none.
std::string name_of_key(int key, int scancode);
Modifiers modifiers_of(int glfw_modifiers);

/// The buttons that are down on any gamepad, as "Pad A"; none if no gamepad is plugged in.
std::optional<std::vector<std::string>> gamepad_buttons();

}  // namespace sokoscope
