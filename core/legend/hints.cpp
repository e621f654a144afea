#include "core/legend/hints.h"

#include <array>

#include "core/format/layers/unmodelled.h"
#include "core/format/reading/alphabet.h"
#include "core/format/reading/declarations.h"
#include "core/format/reading/words.h"

namespace sokoscope {
namespace {

struct SymbolHabit {
  std::string_view symbols;
  Flags meaning;
  int weight;
};

/// Few games use `#` or `$` for anything else, but many use `@`, `.` and `*`.
constexpr std::array<SymbolHabit, 11> kSymbolHabits{{{"#", kWall, 8},
                                                     {"$", kBox, 8},
                                                     {"@", kPlayer, 2},
                                                     {".", kGoal, 1},
                                                     {"*", kBox | kGoal, 1},
                                                     {"+", kPlayer | kGoal, 1},
                                                     {"-_", kFloor, 2},
                                                     {"wW", kWall, 1},
                                                     {"pP", kPlayer, 1},
                                                     {"bBcC", kBox, 1},
                                                     {"gGtT", kGoal, 1}}};
constexpr int kStatedWeight = 3;

void state_meaning(const NamedValue& named, StatedMeanings& stated) {
  const auto& [name, value, form] = named;
  if (is_plural_name(name)) return;
  const std::optional<Flags> meaning = meaning_of_name(name);
  const bool is_listed = form == NamedValue::Form::Listed;
  const bool is_cleared_variable =
      !is_listed && value == "0" && lower_case(name[0]) == name[0] && meaning != kFloor;
  if (is_cleared_variable) return;
  if (!meaning) {
    if (declares_other_thing(named)) {
      stated.try_emplace(value, Declaration{kUnknown, std::string(name)});
    } else if (is_listed) {
      stated.try_emplace(value, Declaration{.has_unknown_name = true});
    }
    return;
  }
  const auto [entry, is_new] = stated.try_emplace(value, Declaration{*meaning});
  if (entry->second.has_unknown_name) entry->second = {*meaning};
  if (!is_new && entry->second.meaning != *meaning) entry->second.meaning = kUnknown;
}

}  // namespace

void add_stated_meanings(std::string_view text, StatedMeanings& stated) {
  for (const NamedValue& named : named_values_in(text)) state_meaning(named, stated);
}

ValueHint::ValueHint(std::string_view value, const StatedMeanings& stated) {
  if (value.size() >= 3) named_ = meaning_of_name(value);
  may_be_goal_ = named_ && may_name_a_goal(value);
  if (value.size() == 1) symbol_ = value[0];
  for (const SymbolHabit& habit : kSymbolHabits) {
    if (symbol_ == '\0' || !holds(habit.symbols, symbol_)) continue;
    likely_ = habit.meaning;
    weight_ = habit.weight;
  }
  if (const auto entry = stated.find(value); entry != stated.end()) declared_ = entry->second;
  if (names_a_mechanic(value)) {
    declared_ = {kUnknown, std::string(value)};
    named_.reset();
  }
  if (declared_.meaning != kUnknown || !declared_.other_name.empty()) {
    likely_ = declared_.other_name.empty() ? declared_.meaning : kFloor;
    weight_ = kStatedWeight;
  }
}

std::optional<Legend::Source> ValueHint::evidence_for(Flags meaning) const {
  if (speaks_against(meaning)) return std::nullopt;
  if (named_) return Legend::Source::Name;
  if (declared_.meaning == meaning) return Legend::Source::Code;
  const bool is_usual = !is_letter(symbol_) && flags_of(symbol_) == meaning;
  return is_usual ? std::optional(Legend::Source::UsualSymbol) : std::nullopt;
}

bool ValueHint::speaks_against(Flags meaning) const {
  if (named_) return cost_of(meaning) == kRuledOut;
  return !declared_.other_name.empty() ||
         (declared_.meaning != kUnknown && declared_.meaning != meaning);
}

int ValueHint::cost_of(Flags meaning) const {
  if (named_) return meaning == *named_ || (may_be_goal_ && meaning == kGoal) ? 0 : kRuledOut;
  // That would explain away a level that has one box too many.
  if (symbol_ == '@' && meaning == (kPlayer | kGoal)) return kRuledOut;
  return meaning == likely_ ? 0 : weight_;
}

}  // namespace sokoscope
