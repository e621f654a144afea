#include "core/format/puzzlescript/rule.h"

#include <array>
#include <bit>
#include <utility>

#include "core/format/puzzlescript/source.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// 0 for a word that is no direction.
unsigned directions_named(std::string_view word) {
  constexpr std::array<std::pair<std::string_view, unsigned>, 7> kNamed{
      {{"up", 0b0001},
       {"down", 0b0010},
       {"left", 0b0100},
       {"right", 0b1000},
       {"vertical", 0b0011},
       {"horizontal", 0b1100},
       {"orthogonal", kAllScriptDirections}}};
  const auto* found = std::ranges::find(kNamed, word, [](const auto& row) { return row.first; });
  return found != kNamed.end() ? found->second : 0;
}

bool is_modifier(std::string_view word) {
  constexpr std::array<std::string_view, 12> kOthers{
      ">",  "<",      "^",         "v",      "moving",   "stationary",
      "no", "random", "randomdir", "action", "parallel", "perpendicular"};
  return directions_named(word) != 0 || std::ranges::count(kOthers, word) > 0;
}

void read_prefix_word(const std::string& word, ScriptRule& rule) {
  if (const unsigned directions = directions_named(word); directions != 0) {
    rule.directions |= directions;
  } else if (word == "late" || word == "random") {
    rule.is_special = true;
  } else if (word != "+" && word != "rigid") {
    rule.is_understood = false;
  }
}

}  // namespace

std::optional<ScriptPush> ScriptRule::as_push() const {
  if (!is_understood || is_special || steers_game || brackets != "[|][|]") return std::nullopt;
  if (pattern.size() != 2 || replacement.size() != 2) return std::nullopt;
  for (const int cell : {0, 1}) {
    const ScriptTerm& before = pattern[cell];
    const ScriptTerm& after = replacement[cell];
    if (before.cell != cell || after.cell != cell) return std::nullopt;
    if (before.name->needs_all || after.name->needs_all) return std::nullopt;
    if (before.name->objects != after.name->objects) return std::nullopt;
  }
  // The rule may be written from the box's end: `[ Crate | < Player ]`.
  const bool is_mirrored = pattern[1].modifier == "<" && directions == kAllScriptDirections;
  const ScriptTerm& pusher = pattern[is_mirrored ? 1 : 0];
  const ScriptTerm& pushed = pattern[is_mirrored ? 0 : 1];
  const auto is_forward = [&](const ScriptTerm& term) {
    if (is_mirrored) return term.modifier == "<";
    return term.modifier == ">" ||
           (std::has_single_bit(directions) && directions_named(term.modifier) == directions);
  };
  const bool stood_still = pushed.modifier.empty() || pushed.modifier == "stationary";
  if (!is_forward(pusher) || !stood_still || !std::ranges::all_of(replacement, is_forward)) {
    return std::nullopt;
  }
  return ScriptPush{pusher.name->objects, pushed.name->objects, directions};
}

ScriptRule script_rule(std::string_view line,
                       const std::function<const ScriptName*(std::string_view)>& named) {
  ScriptRule rule{.line = line};
  const std::size_t arrow = line.find("->");
  rule.is_understood = arrow != std::string_view::npos;
  if (!rule.is_understood) return rule;
  for (const bool is_replacement : {false, true}) {
    const std::string_view side = is_replacement ? line.substr(arrow + 2) : line.substr(0, arrow);
    std::vector<ScriptTerm>& terms = is_replacement ? rule.replacement : rule.pattern;
    ScriptTerm term;
    bool is_in_brackets = false;
    for (const std::string_view written : script_words(side, "[]|<>^")) {
      const std::string word = lower_case(written);
      if (word == "[" || word == "|" || word == "]") {
        rule.brackets += word;
        rule.has_replacement = is_replacement;
        term.cell += word != "[";
        is_in_brackets = word != "]";
      } else if (word == "...") {
        rule.brackets += word;
      } else if (is_in_brackets && is_modifier(word)) {
        term.modifier = word;
      } else if (is_in_brackets && named(written)->objects.any()) {
        terms.push_back({term.cell, std::exchange(term.modifier, {}), named(written)});
      } else if (!is_replacement && !is_in_brackets) {
        read_prefix_word(word, rule);
      } else if (!is_replacement) {
        rule.is_understood = false;
      } else if (word == "message") {
        break;
      } else if (!word.starts_with("sfx") && word != "checkpoint") {
        rule.steers_game = true;
      }
    }
  }
  if (rule.directions == 0) rule.directions = kAllScriptDirections;
  return rule;
}

}  // namespace sokoscope
