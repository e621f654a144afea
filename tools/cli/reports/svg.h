#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/grid.h"

namespace sokoscope {

// Drawings for the HTML report and the map, whose style sheets colour them.

/// For the boards. Whoever uses it gives the colours that it names.
inline constexpr std::string_view kBoardStyleSheet = R"(
.floor{fill:var(--floor)}.wall{fill:var(--wall)}.box{fill:#e0a040}.placed{fill:#3fb47a}
.player{fill:var(--accent)}.goal{fill:none;stroke:var(--text);stroke-width:.7;opacity:.7}
.ice{fill:#4db2e8;opacity:.4}.hazard{fill:var(--bad)}.hole{fill:#08090c;stroke:var(--wall);stroke-width:.6}
.exit{fill:var(--good)}.plate{fill:var(--quiet)}.frame{fill:none;stroke:var(--quiet);stroke-width:.9}
.rim{fill:none;stroke:var(--wall)}.tick{fill:none;stroke:var(--text);stroke-width:.9}
.letter{fill:var(--text);font-size:4.2px;font-weight:700;text-anchor:middle}
.letter.light{fill:#fff}.letter.dark{fill:#14171c}
.mark{fill:none;stroke:var(--bad);stroke-width:1.2}
)";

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
