#include "core/lint/lint.h"

#include "core/lint/inspection.h"
#include "core/text/strings.h"

namespace sokoscope {

std::vector<std::string> allowed_rules(const Level& level) {
  std::vector<std::string> names;
  if (!contains_any_case(level.notes, "allow")) return names;
  for (const std::string_view line : split(level.notes, '\n')) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) continue;
    if (!equals_any_case(trimmed(line.substr(0, colon)), "allow")) continue;
    const std::string words = replaced(lower_case(line.substr(colon + 1)), ",", " ");
    for (const std::string_view word : split(words, ' ')) {
      if (!trimmed(word).empty()) names.emplace_back(trimmed(word));
    }
  }
  return names;
}

Severity LintSettings::severity_of(const Rule& rule) const {
  const auto set = severities.find(rule.name);
  return set != severities.end() ? set->second : rule.severity;
}

Severity LintSettings::severity_of(const Rule& rule, const Level& level) const {
  return std::ranges::count(allowed_rules(level), rule.name) > 0 ? Severity::Off
                                                                 : severity_of(rule);
}

LevelLint lint_level(const Level& level, const LintSettings& settings) {
  std::vector<const MoveList*> lists;
  lists.reserve(level.lists.size());
  for (const MoveList& list : level.lists) lists.push_back(&list);
  return lint_level(level, lists, settings);
}

LevelLint lint_level(const Level& level, std::span<const MoveList* const> lists,
                     const LintSettings& settings) {
  return Inspection(level, lists, settings).run();
}

}  // namespace sokoscope
