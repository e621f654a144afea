#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/cli/advice.h"
#include "tools/cli/reports/json.h"
#include "tools/cli/reports/outcome.h"
#include "tools/cli/version.h"

namespace sokoscope {
namespace {

constexpr std::size_t kMostSarifResults = 25'000;  ///< GitHub refuses a file with more

std::string uri_of(const std::filesystem::path& file) {
  const std::string portable = file.generic_string();
  std::string_view path = portable;
  while (path.starts_with("./")) path.remove_prefix(2);
  std::string uri = file.has_root_directory() ? "file://" : "";
  if (file.has_root_directory() && !path.starts_with('/')) {  // a drive's letter and colon
    uri.append("/").append(path.substr(0, 2));
    path.remove_prefix(2);
  }
  for (const char c : path) {
    const bool is_plain = is_letter(c) || is_digit(c) || holds("/-._~", c);
    uri += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

/// In SARIF's plain text, brackets start a link and braces a placeholder.
Json sarif_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    if (holds("[]\\", c)) escaped += '\\';
    if (holds("{}", c)) escaped += c;
    escaped += c;
  }
  return {{"text", escaped}};
}

Json sarif_locations(std::string_view path, Place place) {
  Json location{{"artifactLocation", {{"uri", uri_of(path)}}}};
  if (place.line > 0) {
    location["region"] = {{"startLine", place.line}, {"startColumn", std::max(place.column, 1)}};
  }
  return Json::array({{{"physicalLocation", std::move(location)}}});
}

Json sarif_rules() {
  Json rules = Json::array();
  for (const Rule* rule : all_rules()) {
    const bool is_on = rule->severity != Severity::Off;
    rules.push_back(
        {{"id", rule->name},
         {"shortDescription", sarif_text(rule->summary)},
         {"fullDescription", sarif_text(explanation_of(*rule))},
         {"help", sarif_text(explanation_of(*rule))},
         {"defaultConfiguration",
          {{"enabled", is_on}, {"level", is_on ? name_of(rule->severity) : "warning"}}}});
  }
  return rules;
}

/// At most kMostSarifResults of the run's problems: the gravest, in the report's order.
std::vector<const Problem*> sarif_problems(const Report& report) {
  std::vector<const Problem*> problems;
  problems.reserve(report.problems.size());
  for (const Problem& problem : report.problems) problems.push_back(&problem);
  std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
  problems.resize(std::min(problems.size(), kMostSarifResults));
  std::ranges::sort(problems);
  return problems;
}

Json sarif_invocation(const Outcome& outcome) {
  Json notifications = Json::array();
  if (const std::string cut = sarif_omission(outcome.report); !cut.empty()) {
    notifications.push_back({{"level", "warning"}, {"message", sarif_text(cut)}});
  }
  for (const Error& error : outcome.errors) {
    Json notification{{"level", "error"}, {"message", sarif_text(error.message)}};
    if (!error.file.empty()) notification["locations"] = sarif_locations(error.file, error.place);
    notifications.push_back(std::move(notification));
  }
  return {{"executionSuccessful", outcome.errors.empty() && !outcome.report.interrupted},
          {"exitCode", static_cast<int>(outcome.status)},
          {"toolExecutionNotifications", std::move(notifications)}};
}

}  // namespace

std::string sarif_omission(const Report& report) {
  if (report.problems.size() <= kMostSarifResults) return {};
  return fmt::format(
      "the SARIF report holds only the {} most severe of {}, which is GitHub's limit",
      grouped(kMostSarifResults), counted(std::ssize(report.problems), "finding"));
}

std::string sarif_report(const Outcome& outcome) {
  JsonObjectText run;
  run.member("tool",
             {{"driver",
               {{"name", "Sokoscope"}, {"version", program_version()}, {"rules", sarif_rules()}}}});
  run.member("invocations", Json::array({sarif_invocation(outcome)}));
  run.member("columnKind", "unicodeCodePoints");
  run.begin_array("results");
  const std::span<const Rule* const> rules = all_rules();
  for (const Problem* each : sarif_problems(outcome.report)) {
    const Problem& problem = *each;
    Json result{{"ruleId", problem.rule},
                {"ruleIndex", std::ranges::find(rules, problem.rule, &Rule::name) - rules.begin()},
                {"level", name_of(problem.severity)},
                {"message", sarif_text(outcome.full_message(problem))},
                {"locations", sarif_locations(outcome.path_of(problem.file), problem.place)}};
    if (problem.level) {
      result["properties"] = {{"level", problem.level->index + 1},
                              {"cells", json_of(problem.cells)}};
    }
    run.element(result);
  }
  return fmt::format(
      "{{\"$schema\": \"https://json.schemastore.org/sarif-2.1.0.json\", \"version\": \"2.1.0\", "
      "\"runs\": [{}]}}\n",
      trimmed(run.finish()));
}

}  // namespace sokoscope
