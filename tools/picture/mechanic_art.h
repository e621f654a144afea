#pragma once

#include "tools/picture/tiles.h"

namespace sokoscope {

/// The art of the tiles that classic Sokoban lacks, and of all that have a label.
Image mechanic_art(Sprite sprite, int size, const Palette& palette);

}  // namespace sokoscope
