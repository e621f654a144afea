#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/model/grid.h"

namespace sokoscope {

// How labels are shown, in pictures and on the page for testers. Colours are 0xRRGGBB.

/// The colour that the label is named for, or else one by its number. The label must not be 0.
std::uint32_t rgb_of_label(Label label);

/// Whether text on that colour must be dark to be read.
bool is_bright(std::uint32_t rgb);

/// Those that its cells have, ascending and without 0.
std::vector<Label> labels_in(const Grid& grid);

/// By label, the capital or digit that tells it from the grid's others without colour: where it
/// can, the first of its name. It is 0 for no label.
using LabelLetters = std::array<char, kLastLabel + 1>;
LabelLetters letters_of_labels(const Grid& grid);

}  // namespace sokoscope
