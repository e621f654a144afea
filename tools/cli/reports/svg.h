#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/grid.h"

namespace sokoscope {

// Drawings for the HTML report, whose style sheet colours them.

/// Printable, and safe in an element or a quoted attribute.
std::string html_escaped(std::string_view text);

/// `marked` cells are at fault, and `noted` ones only worth a look.
std::string board_svg(const Grid& grid, const std::vector<Cell>& marked,
                      const std::vector<Cell>& noted = {});

/// Plays `moves` over and over, with no script. They must be legal.
std::string replay_svg(const Grid& grid, const Moves& moves);

struct ChartPoint {
  std::optional<double> value;
  bool is_spike = false;
  bool is_estimate = false;
};

/// A bar for each level, in the order of the run; bar N links to `#level-N`. `quantity` names what
/// the values are.
std::string chart_svg(std::span<const ChartPoint> points, std::string_view quantity);

}  // namespace sokoscope
