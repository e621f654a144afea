#include "core/lint/pack_findings.h"

#include <algorithm>

#include "core/lint/rules/rules.h"

namespace sokoscope {

std::vector<Finding> lint_pack_text(const Pack& pack, const LintSettings& settings) {
  std::vector<Finding> findings;
  const Severity severity = settings.severity_of(kUnreadLinesRule);
  if (severity == Severity::Off || pack.levels.empty()) return findings;
  for (const Error& doubt : pack.doubts) {
    if (doubt.kind == ErrorKind::UnknownRule) continue;  // a slip in an Allow line, which was read
    findings.push_back({.rule = kUnreadLinesRule.name,
                        .severity = severity,
                        .message = doubt.message,
                        .place = doubt.place,
                        .kind = doubt.kind,
                        .suggestion = doubt.suggestion});
  }
  std::ranges::stable_sort(findings, {}, [](const Finding& each) { return each.place.line; });
  return findings;
}

}  // namespace sokoscope
