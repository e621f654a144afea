#include "tools/host/gamepad_driver.h"

namespace sokoscope {

// GLFW reads the kernel's devices itself, so there is no library.
void keep_gamepad_driver_loaded() {}

}  // namespace sokoscope
