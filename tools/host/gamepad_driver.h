#pragma once

namespace sokoscope {

/// Keeps the system's gamepad library loaded until the process ends. GLFW unloads it when it
/// terminates, and Wine's may then still be running a thread of its own.
void keep_gamepad_driver_loaded();

}  // namespace sokoscope
