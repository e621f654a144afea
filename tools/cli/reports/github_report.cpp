#include <fmt/core.h>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/cli/reports/outcome.h"

namespace sokoscope {
namespace {

/// On one line, so that no title can start a workflow command of its own.
std::string workflow_data(std::string_view text) {
  return printable(replaced(replaced(replaced(text, "%", "%25"), "\r", "%0D"), "\n", "%0A"));
}

std::string workflow_property(std::string_view text) {
  return replaced(replaced(workflow_data(text), ":", "%3A"), ",", "%2C");
}

/// GitHub shows ten annotations of each severity for a step. The rest stand only in its log, which
/// leaves out the properties, so the message starts with the place and the rule too.
std::string annotation(Severity severity, const std::filesystem::path& file, Place place,
                       std::string_view title, std::string_view message) {
  const std::string portable = file.generic_string();
  std::string_view path = portable;
  while (path.starts_with("./")) path.remove_prefix(2);
  std::string properties;
  if (!path.empty()) properties += fmt::format("file={},", workflow_property(path));
  if (place.line > 0) properties += fmt::format("line={},col={},", place.line, place.column);
  return fmt::format(
      "::{} {}title={}::{}\n", severity == Severity::Note ? "notice" : name_of(severity),
      properties, title,
      workflow_data(Error{fmt::format("{}: {}", title, message), place, std::string(path)}.text()));
}

}  // namespace

std::string github_report(const Outcome& outcome) {
  std::string text;
  for (const Error& error : outcome.errors) {
    text += annotation(Severity::Error, error.file, error.place, "not judged", error.message);
  }
  for (const Problem& problem : outcome.report.problems) {
    text += annotation(problem.severity, outcome.path_of(problem.file), problem.place, problem.rule,
                       outcome.full_message(problem));
  }
  return text + outcome.summary() + ".\n";
}

}  // namespace sokoscope
