#include "core/model/mechanics/mechanic.h"

#include <array>

namespace sokoscope {

std::span<const Mechanic* const> all_mechanics() {
  static constexpr std::array kAll{&kSpareBoxesMechanic, &kSpareGoalsMechanic, &kChainsMechanic,
                                   &kLabelsMechanic,     &kHolesMechanic,      &kHazardsMechanic,
                                   &kIceMechanic,        &kDoorsMechanic,      &kExitsMechanic};
  return kAll;
}

Mechanics mechanics_of(const Grid& grid) {
  const Flags kinds = grid.kinds();
  if (!(kinds & kBeyondClassic) && grid.rules == Ruleset{}) return kClassic;
  Mechanics used = kClassic;
  for (const Mechanic* mechanic : all_mechanics()) {
    if ((kinds & mechanic->kinds) || (mechanic->is_used != nullptr && mechanic->is_used(grid))) {
      used |= mechanic->flag;
    }
  }
  return used;
}

std::string names_of(Mechanics mechanics) {
  std::string names;
  std::string_view last;
  for (const Mechanic* mechanic : all_mechanics()) {
    if (!(mechanics & mechanic->flag)) continue;
    if (!last.empty()) names.append(names.empty() ? "" : ", ").append(last);
    last = mechanic->name;
  }
  return names.append(names.empty() ? "" : " and ").append(last);
}

Result<> require_classic(const Grid& grid, std::string_view what) {
  const Mechanics used = mechanics_of(grid);
  if (used == kClassic) return {};
  return Error{std::string(what) + " is only for classic levels, and this one has " +
               names_of(used)};
}

}  // namespace sokoscope
