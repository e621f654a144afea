#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/lint/rule.h"
#include "core/model/mechanics/mechanic.h"
#include "core/text/strings.h"
#include "tools/cli/advice.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/parsing/arguments.h"
#include "tools/cli/reports/json.h"

namespace sokoscope {
namespace {

std::vector<std::string_view> mechanic_names_of(const Rule& rule) {
  std::vector<std::string_view> names;
  for (const Mechanic* mechanic : all_mechanics()) {
    if (rule.holds_under & mechanic->flag) names.push_back(mechanic->name);
  }
  return names;
}

std::string scope_of(const Rule& rule) {
  if (rule.holds_under == kClassic) return "It runs only on classic levels.";
  const auto left_out = static_cast<Mechanics>(~rule.holds_under);
  if (names_of(left_out).empty()) return "It holds under all of a game's own rules.";
  return fmt::format("It does not hold for levels with {}, and is not run on them.",
                     names_of(left_out));
}

Json rule_json(const Rule& rule) {
  return {{"rule", rule.name},
          {"severity", name_of(rule.severity)},
          {"summary", rule.summary},
          {"explanation", explanation_of(rule)},
          {"holds_under", mechanic_names_of(rule)},
          {"example", rule.example}};
}

std::string wrapped_words(std::string_view sentences) {
  constexpr std::size_t kColumns = 78;
  std::string text;
  std::size_t line_start = 0;
  for (const std::string_view word : split(sentences, ' ')) {
    const bool overflows = text.size() - line_start + word.size() >= kColumns;
    if (!text.empty()) text += overflows ? '\n' : ' ';
    if (overflows) line_start = text.size();
    text += word;
  }
  return text;
}

void print_rule(const Rule& rule) {
  print(fmt::format("{} ({})\n{}\n\n{}\n\nExample:\n", Pen::for_output()(Tint::Bold, rule.name),
                    name_of(rule.severity), rule.summary,
                    wrapped_words(explanation_of(rule) + ' ' + scope_of(rule))));
  for (const std::string_view line : split(trimmed_end(rule.example), '\n')) {
    print(fmt::format("{}{}\n", line.empty() ? "" : "  ", line));
  }
}

}  // namespace

ExitStatus run_explain(Arguments& arguments) {
  std::string name;
  bool is_json = false;
  arguments.positional("RULE", name, "The rule to explain; without one, all are listed",
                       Arguments::Need::Optional);
  arguments.json_choice(is_json);
  if (const auto status = arguments.parse()) return *status;

  if (!name.empty()) {
    const Result<const Rule*> rule = find_rule(name);
    if (!rule) return refuse(rule.error());
    is_json ? print_json(rule_json(**rule)) : print_rule(**rule);
  } else if (is_json) {
    JsonObjectText json;
    json.begin_array("rules");
    for (const Rule* rule : all_rules()) json.element(rule_json(*rule));
    print(json.finish());
  } else {
    for (const Rule* rule : all_rules()) {
      print(fmt::format("{:<20}{:<9}{}\n", rule->name, name_of(rule->severity), rule->summary));
    }
  }
  return ExitStatus::Passed;
}

}  // namespace sokoscope
