#include "core/lint/pack_findings.h"

#include <algorithm>
#include <array>

#include "core/lint/rules/rules.h"

namespace sokoscope {

std::vector<Finding> lint_pack_text(const Pack& pack, const LintSettings& settings) {
  std::vector<Finding> findings;
  const Severity severity = settings.severity_of(kUnreadLinesRule);
  if (severity == Severity::Off || pack.levels.empty()) return findings;
  for (const Error& doubt : pack.unread) {
    if (doubt.kind == ErrorKind::UnknownRule) continue;  // a slip in an Allow line, which was read
    const bool is_mild = doubt.kind != ErrorKind::UnreadBoard &&
                         !settings.severities.contains(kUnreadLinesRule.name);
    findings.push_back({.rule = kUnreadLinesRule.name,
                        .severity = is_mild ? Severity::Warning : severity,
                        .message = doubt.message,
                        .place = doubt.place,
                        .kind = doubt.kind,
                        .suggestion = doubt.suggestion});
  }
  std::ranges::stable_sort(findings, {}, [](const Finding& each) { return each.place.line; });
  return findings;
}

bool holds_unread_board(const Pack& pack) {
  constexpr std::array kKinds{ErrorKind::UnreadBoard, ErrorKind::NeedsLegend,
                              ErrorKind::ForeignSymbols};
  return std::ranges::count(kKinds, pack.why_empty.kind) > 0 ||
         std::ranges::count(pack.unread, ErrorKind::UnreadBoard, &Error::kind) > 0;
}

}  // namespace sokoscope
