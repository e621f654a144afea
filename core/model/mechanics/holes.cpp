#include "core/model/mechanics/mechanic.h"

namespace sokoscope {

const Mechanic kHolesMechanic{
    .flag = kHoles,
    .name = "holes",
    .summary = "A hole stops the player. A box fills it, and both become floor.",
    .kinds = kHole,
    .stops = [](const Board&, const Position&, Square,
                Mover mover) { return mover == Mover::Player; },
    .swallows_box = true};

}  // namespace sokoscope
