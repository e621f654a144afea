#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/workbench/ui/input.h"

namespace sokoscope {

/// A GLFW key under the action table's name for it; none if it has no name. Letters follow the
/// user's layout if that has Latin ones, and else go by their place on a US keyboard.
std::optional<KeyPress> key_press_of(int key, int scancode, int glfw_modifiers);
Modifiers modifiers_of(int glfw_modifiers);

/// The buttons that are down on any gamepad, as "Pad A"; none if no gamepad is plugged in.
std::optional<std::vector<std::string>> gamepad_buttons();

}  // namespace sokoscope
