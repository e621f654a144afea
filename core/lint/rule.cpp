#include "core/lint/rule.h"

#include <fmt/core.h>

#include <array>

#include "core/lint/rules/rules.h"
#include "core/text/strings.h"

namespace sokoscope {

std::span<const Rule* const> all_rules() {
  static constexpr std::array kRules{
      &kNoLevelsRule,        &kOverLimitRule,        &kUnknownSymbolRule,    &kGuessedSymbolRule,
      &kNotModelledRule,     &kNoPlayerRule,         &kMultiplePlayersRule,  &kNoBoxesRule,
      &kBoxGoalMismatchRule, &kColourMismatchRule,   &kOpenBorderRule,       &kUnreachableBoxRule,
      &kUnreachableGoalRule, &kUnreachableExitRule,  &kTooFewBoxesRule,      &kDeadSquareBoxRule,
      &kFrozenBoxRule,       &kUnmatchableBoxesRule, &kCorralDeadlockRule,   &kBrokenSolutionRule,
      &kUnsolvableRule,      &kUnprovenRule,         &kGameFaultRule,        &kSkippedFileRule,
      &kUnreadLinesRule,     &kStartsSolvedRule,     &kDoorWithoutPlateRule, &kDuplicateLevelRule,
      &kDuplicateTitleRule,  &kTooLargeRule,         &kAssumedRulesRule,     &kDecorationRule,
      &kRaggedRowsRule,      &kShortcutRule,         &kSimilarLevelRule,     &kIdleBoxRule,
      &kIdleFloorRule,       &kDifficultySpikeRule};
  return kRules;
}

Result<const Rule*> find_rule(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Rule* rule : all_rules()) {
    if (rule->name == name) return rule;
    names.push_back(rule->name);
  }
  const std::string_view nearest = nearest_name(name, names);
  if (nearest.empty())
    return Error{.message = fmt::format("there is no rule \"{}\"", name),
                 .kind = ErrorKind::UnknownRule};
  return Error{fmt::format("there is no rule \"{}\"; did you mean {}?", name, nearest)};
}

}  // namespace sokoscope
