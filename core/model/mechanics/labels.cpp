#include "core/model/mechanics/mechanic.h"

namespace sokoscope {

const Mechanic kLabelsMechanic{.flag = kLabels,
                               .name = "colours",
                               .summary = "A box counts only on a goal of its own colour or label.",
                               .kinds = (kWholeBox | kWholeGoal) & kAllLabels};

}  // namespace sokoscope
