#include "core/model/rule_words.h"

#include <fmt/core.h>

#include "core/model/mechanics/mechanic.h"

namespace sokoscope {

std::vector<std::string> rules_in_words(const Grid& grid) {
  const Ruleset& rules = grid.rules;
  Mechanics used = mechanics_of(grid);
  // Holes take boxes away, so the win rule bears on the level whatever it starts with.
  const bool loses_boxes = (used & kHoles) && grid.count(kGoal) > 0;
  if (loses_boxes && rules.win == WinRule::AllGoals) used |= kSpareBoxes;
  if (loses_boxes && rules.win == WinRule::AllBoxes) used |= kSpareGoals;
  if (grid.count(kGoal) == 0) used &= ~kSpareBoxes;
  std::vector<std::string> lines;
  for (const Mechanic* mechanic : all_mechanics()) {
    if (!(used & mechanic->flag)) continue;
    std::string& line = lines.emplace_back(mechanic->summary);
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
  if (rules.edge == EdgeRule::Wall) lines.emplace_back("The edge of the board is a wall.");
  return lines;
}

}  // namespace sokoscope
