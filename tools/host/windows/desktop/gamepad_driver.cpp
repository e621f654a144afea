#include "tools/host/gamepad_driver.h"

#include <windows.h>

namespace sokoscope {

void keep_gamepad_driver_loaded() {
  LoadLibraryExW(L"xinput1_4.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
}

}  // namespace sokoscope
