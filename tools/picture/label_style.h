#pragma once

#include <array>

#include "core/model/grid.h"
#include "tools/picture/image.h"

namespace sokoscope {

/// The colour that the label is named for, or else one by its number. The label must not be 0.
Colour colour_of_label(Label label);

/// Black or white, whichever can be read on `ground`.
Colour ink_on(Colour ground);

/// By label, the capital or digit that tells it from the grid's others without colour: where it
/// can, the first of its name. It is 0 for no label.
using LabelLetters = std::array<char, kLastLabel + 1>;
LabelLetters letters_of_labels(const Grid& grid);

}  // namespace sokoscope
