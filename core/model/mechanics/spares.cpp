#include "core/model/mechanics/mechanic.h"

namespace sokoscope {

const Mechanic kSpareBoxesMechanic{
    .flag = kSpareBoxes,
    .name = "spare boxes",
    .summary = "Every goal needs a box; the other boxes may stay anywhere.",
    .is_used = [](const Grid& grid) {
      return grid.rules.win == WinRule::AllGoals && grid.count(kBox) > grid.count(kGoal);
    }};

const Mechanic kSpareGoalsMechanic{
    .flag = kSpareGoals,
    .name = "spare goals",
    .summary = "Every box needs a goal; the other goals may stay empty.",
    .is_used = [](const Grid& grid) {
      return grid.rules.win == WinRule::AllBoxes && grid.count(kGoal) > grid.count(kBox);
    }};

}  // namespace sokoscope
