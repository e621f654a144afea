#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/app/check/run.h"

namespace sokoscope {

// Drawings for the HTML report, whose style sheet colours them.

/// Printable, and safe in an element or a quoted attribute.
std::string html_escaped(std::string_view text);

std::string board_svg(const Grid& grid, const std::vector<Cell>& marked);

/// The pushes of each level's solution, in the order of the run. Bar N links to `#level-N`.
std::string difficulty_svg(std::span<const LevelResult> results);

}  // namespace sokoscope
