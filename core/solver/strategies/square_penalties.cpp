#include "core/solver/strategies/square_penalties.h"

#include <algorithm>

namespace sokoscope {

void SquarePenalties::record(std::span<const Square> boxes, std::span<const Square> others) {
  for (int& penalty : penalties_) penalty = penalty * 9 / 10;
  for (const Square box : boxes) {
    if (!std::ranges::binary_search(others, box)) penalties_[box] += kUnit;
  }
}

}  // namespace sokoscope
