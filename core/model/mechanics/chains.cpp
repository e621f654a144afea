#include "core/model/mechanics/mechanic.h"

namespace sokoscope {

const Mechanic kChainsMechanic{
    .flag = kChains,
    .name = "chains of boxes",
    .summary = "A box can push the next box in line.",
    .is_used = [](const Grid& grid) { return grid.rules.push > 1 && grid.count(kBox) > 1; }};

}  // namespace sokoscope
