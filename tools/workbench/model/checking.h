#pragma once

#include "tools/workbench/model/background.h"

namespace sokoscope {

/// Checks every level of the current pack, or of all open packs.
enum class CheckScope : std::uint8_t { CurrentPack, AllPacks };

void check_packs(Workbench& workbench, CheckScope scope);

}  // namespace sokoscope
