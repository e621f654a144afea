#include "core/model/ruleset.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 3> kWinValues{"exact", "all-goals", "all-boxes"};
constexpr std::array<std::string_view, 2> kEdgeValues{"open", "wall"};
constexpr std::array<std::string_view, 2> kIceValues{"all", "boxes"};

template <typename Enum>
Result<> set_rule(Enum& rule, std::string_view key, std::string_view value,
                  std::span<const std::string_view> values) {
  const auto found = std::ranges::find(values, value);
  if (found == values.end()) {
    return Error{fmt::format("the rule {} cannot be \"{}\": its values are {}", key, value,
                             fmt::join(values, ", "))};
  }
  rule = static_cast<Enum>(found - values.begin());
  return {};
}

Result<> set_push_rule(int& push, std::string_view value) {
  int number = value == "any" ? kAnyPush : 0;
  const char* const end = value.data() + value.size();
  if (number == 0 && (std::from_chars(value.data(), end, number).ptr != end || number < 1)) {
    return Error{
        fmt::format("the rule push cannot be \"{}\": it is a number from 1, or any", value)};
  }
  push = std::min(number, kAnyPush);
  return {};
}

Result<> set_any_rule(Ruleset& rules, std::string_view key, std::string_view value) {
  if (key == "win") return set_rule(rules.win, key, value, kWinValues);
  if (key == "edge") return set_rule(rules.edge, key, value, kEdgeValues);
  if (key == "ice") return set_rule(rules.ice, key, value, kIceValues);
  if (key == "push") return set_push_rule(rules.push, value);
  return Error{fmt::format("there is no rule \"{}\": the rules are win, push, edge and ice", key)};
}

}  // namespace

Result<Ruleset> Ruleset::with(std::string_view text) const {
  Ruleset rules = *this;
  const std::string plain = replaced(replaced(lower_case(text), "_", "-"), ";", ",");
  for (const std::string_view part : split(plain, ',')) {
    if (trimmed(part).empty()) continue;
    const std::size_t equals = part.find('=');
    if (equals == std::string_view::npos) {
      return Error{fmt::format("the rule \"{}\" is not KEY=VALUE, as in win=all-goals,push=any",
                               trimmed(part))};
    }
    const Result<> set =
        set_any_rule(rules, trimmed(part.substr(0, equals)), trimmed(part.substr(equals + 1)));
    if (!set) return set.error();
  }
  return rules;
}

std::string Ruleset::text(const Ruleset& base) const {
  std::string text;
  const auto add = [&](std::string_view key, std::string_view value) {
    text += fmt::format("{}{}={}", text.empty() ? "" : ",", key, value);
  };
  if (win != base.win) add("win", kWinValues[static_cast<int>(win)]);
  if (push != base.push) add("push", push == kAnyPush ? "any" : std::to_string(push));
  if (edge != base.edge) add("edge", kEdgeValues[static_cast<int>(edge)]);
  if (ice != base.ice) add("ice", kIceValues[static_cast<int>(ice)]);
  return text;
}

}  // namespace sokoscope
