#include "tools/host/private_display.h"

namespace sokoscope {

bool has_private_displays() { return false; }

Result<std::unique_ptr<PrivateDisplay>> PrivateDisplay::reserve() {
  return Error{"games in a window or on a page are not played on Windows yet"};
}

}  // namespace sokoscope
