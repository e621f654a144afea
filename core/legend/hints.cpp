#include "core/legend/hints.h"

#include <array>

#include "core/format/alphabet.h"
#include "core/format/array/tokens.h"
#include "core/format/words.h"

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

void state_meaning(std::string_view name, std::string_view value, StatedMeanings& stated) {
  const bool is_value = is_number(value) || (!value.empty() && first_character(value) == value);
  if (!is_value || name.size() < 3 || is_plural_name(name)) return;
  const std::optional<Flags> meaning = meaning_of_name(name);
  if (!meaning) return;
  const auto [entry, is_new] = stated.try_emplace(std::string(value), *meaning);
  if (!is_new && entry->second != *meaning) entry->second = kUnknown;
}

}  // namespace

void add_stated_meanings(std::string_view text, StatedMeanings& stated) {
  using Kind = SourceToken::Kind;
  SourceToken first;
  SourceToken second;
  SourceTokens tokens(text);
  for (SourceToken third = tokens.next(); third.kind != Kind::End; third = tokens.next()) {
    if (first.text == "define") state_meaning(second.value, third.value, stated);
    if (second.text == "=" || second.text == ":") {
      state_meaning(first.value, third.value, stated);
      state_meaning(third.value, first.value, stated);
    }
    first = second;
    second = third;
  }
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
  if (const auto entry = stated.find(value); entry != stated.end() && entry->second != kUnknown) {
    likely_ = entry->second;
    weight_ = kStatedWeight;
  }
}

int ValueHint::cost_of(Flags meaning) const {
  if (named_) return meaning == *named_ || (may_be_goal_ && meaning == kGoal) ? 0 : kRuledOut;
  // That would explain away a level that has one box too many.
  if (symbol_ == '@' && meaning == (kPlayer | kGoal)) return kRuledOut;
  return meaning == likely_ ? 0 : weight_;
}

}  // namespace sokoscope
