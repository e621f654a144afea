#pragma once

#include "core/edit/region.h"

namespace sokoscope {

/// Closes an open border, with walls around all that the player can walk on within the level's
/// content. A level that is closed stays as it is. With no player, the whole content is walled in.
Grown walled_in(const Grid& grid);

}  // namespace sokoscope
