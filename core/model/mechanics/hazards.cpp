#include "core/model/mechanics/mechanic.h"

namespace sokoscope {

const Mechanic kHazardsMechanic{.flag = kHazards,
                                .name = "hazards",
                                .summary = "A hazard stops the player, but not a box.",
                                .kinds = kHazard,
                                .stops = [](const Board&, const Position&, Square, Mover mover) {
                                  return mover == Mover::Player;
                                }};

}  // namespace sokoscope
