#pragma once

#include <vector>

#include "core/generate/generated.h"
#include "core/model/result.h"

namespace sokoscope {

struct VariantRequest {
  int count = 1;
  std::uint64_t seed = 1;
  bool moves_boxes = true;    ///< the hardest starts for the level's walls and goals
  bool changes_walls = true;  ///< the level's own start, with one wall more or less
  std::vector<Cell> locked;   ///< cells that every variant leaves as they are
};

/// Up to `count` variants that differ from the level and from each other, hardest first, and of
/// both kinds where both are asked for. The limits are for all of them. The level itself need not
/// be solvable. Fails, with the cause, where it finds none.
Result<std::vector<Generated>> variants_of(const Grid& grid, const VariantRequest& request,
                                           const GeneratorLimits& limits);

}  // namespace sokoscope
