#include "core/model/rule_words.h"

#include <fmt/core.h>

#include "core/model/mechanics/mechanic.h"

namespace sokoscope {
namespace {

std::vector<Flags> samples_of(const Mechanic& mechanic) {
  if (mechanic.flag == kLabels) return {labelled(kBox, 1), labelled(kGoal, 1)};
  if (mechanic.kinds == kFloor) return {kBox, mechanic.flag == kChains ? kBox : kGoal};
  std::vector<Flags> samples;
  for (const KindRow& kind : kKindTable) {
    if (mechanic.kinds & kind.flag) samples.push_back(kind.flag);
  }
  return samples;
}

}  // namespace

std::vector<RuleInWords> rules_in_words(const Grid& grid) {
  const Ruleset& rules = grid.rules;
  Mechanics used = mechanics_of(grid);
  // Holes take boxes away, so the win rule bears on the level whatever it starts with.
  const bool loses_boxes = (used & kHoles) && grid.count(kGoal) > 0;
  if (loses_boxes && rules.win == WinRule::AllGoals) used |= kSpareBoxes;
  if (loses_boxes && rules.win == WinRule::AllBoxes) used |= kSpareGoals;
  if (grid.count(kGoal) == 0) used &= ~kSpareBoxes;
  std::vector<RuleInWords> lines;
  for (const Mechanic* mechanic : all_mechanics()) {
    if (!(used & mechanic->flag)) continue;
    lines.push_back({samples_of(*mechanic), std::string(mechanic->summary)});
    std::string& line = lines.back().text;
    if (mechanic->flag == kChains && rules.push < kAnyPush) {
      line += fmt::format(" One move pushes {} at most.", rules.push);
    }
    if (mechanic->flag == kHoles && rules.win != WinRule::AllGoals) {
      line += " No box may be left over.";
    }
    if (mechanic->flag == kSlides && rules.ice == IceRule::Boxes) {
      line = "A box on ice slides on until it is stopped. The player does not slide.";
    }
    if (mechanic->flag == kExits && grid.count(kGoal) > 0) line += " The goals count too.";
  }
  if (rules.edge == EdgeRule::Wall) lines.push_back({{kWall}, "The edge of the board is a wall."});
  return lines;
}

}  // namespace sokoscope
