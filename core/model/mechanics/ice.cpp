#include "core/model/mechanics/mechanic.h"

namespace sokoscope {

const Mechanic kIceMechanic{.flag = kSlides,
                            .name = "ice",
                            .summary = "What moves onto ice slides on until it is stopped.",
                            .kinds = kIce,
                            .slides = [](const Ruleset& rules, Mover mover) {
                              return mover == Mover::Box || rules.ice == IceRule::All;
                            }};

}  // namespace sokoscope
