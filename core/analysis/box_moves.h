#pragma once

#include <limits>
#include <span>
#include <vector>

#include "core/analysis/sides.h"

namespace sokoscope {

/// A place to which one box can be taken while the others stand still.
struct Stop {
  Square square = 0;
  int steps = 0;          ///< the fewest pushes or pulls
  std::uint8_t side = 0;  ///< where the player ends
  Sides sides;            ///< of the box there
};

/// Finds every Stop of a box: one for each square and region in which the player can be left.
class BoxMoves {
 public:
  explicit BoxMoves(const Layout& layout) : seen_(layout.square_count()) {}

  /// The box is off `layout` and `sides`, and the player stands on `side` of its square. Dead
  /// squares are avoided. Nearest first, so the first is where it stands; valid until the next
  /// call.
  std::span<const Stop> find(const Layout& layout, const SideMap& sides, Square box, int side,
                             Motion motion, int most_steps = std::numeric_limits<int>::max());

 private:
  std::vector<SideSet> seen_;
  std::vector<Stop> stops_;
};

}  // namespace sokoscope
