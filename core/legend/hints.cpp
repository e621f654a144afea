#include "core/legend/hints.h"

#include <array>

#include "core/format/layers/unmodelled.h"
#include "core/format/reading/alphabet.h"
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

}  // namespace

ValueHint::ValueHint(Declaration declared, bool binds) : declared_(std::move(declared)) {
  const std::string& value = declared_.spelling;
  if (value.size() >= 3) named_ = meaning_of_name(value);
  may_be_goal_ = named_ && may_name_a_goal(value);
  if (value.size() == 1) symbol_ = value[0];
  for (const SymbolHabit& habit : kSymbolHabits) {
    if (symbol_ == '\0' || !holds(habit.symbols, symbol_)) continue;
    likely_ = habit.meaning;
    weight_ = habit.weight;
  }
  if (names_a_mechanic(value)) {
    declared_.name = value;
    declared_.is_other_thing = true;
    named_.reset();
  }
  const std::vector<Flags>& meanings = declared_.meanings;
  if (named_ || (meanings.empty() && !declared_.is_other_thing)) return;
  if (std::ranges::count(meanings, likely_) == 0) {
    if (declared_.is_passing && weight_ > kStatedWeight) return;
    likely_ = declared_.kinds();
  }
  weight_ = std::max(kStatedWeight, declared_.is_passing ? weight_ : 0);
  // What is drawn as a goal may be the player on one, who is looked for before goals are.
  const bool may_be_player = !(likely_ & kPlayer) && is_stated(kPlayer | kGoal);
  is_named_by_code_ = binds && !declared_.is_passing && !declared_.is_other_thing &&
                      likely_ != kFloor && !may_be_player;
  if (is_named_by_code_) named_ = likely_;
}

bool ValueHint::is_stated(Flags meaning) const {
  return !declared_.is_other_thing && std::ranges::count(declared_.meanings, meaning) > 0;
}

std::optional<Legend::Source> ValueHint::evidence_for(Flags meaning) const {
  if (speaks_against(meaning)) return std::nullopt;
  const bool is_constant = !declared_.is_spoken_of && declared_.line > 0;
  if (named_ && !is_named_by_code_)
    return is_constant ? Legend::Source::Code : Legend::Source::Name;
  if (is_stated(meaning) && std::ranges::count(declared_.vouched, meaning) > 0)
    return Legend::Source::Code;
  if (is_letter(symbol_) || flags_of(symbol_) != meaning) return std::nullopt;
  return is_constant || is_stated(meaning) ? Legend::Source::Code : Legend::Source::UsualSymbol;
}

bool ValueHint::speaks_against(Flags meaning) const {
  if (named_) return cost_of(meaning) == kRuledOut;
  // Code that builds the ground lays floor under the player.
  if (holds("@pP", symbol_) && meaning == kPlayer && is_stated(kFloor)) return false;
  // A ball may roll on when it is pushed, and be pushed into what the game calls a box.
  if ((meaning & kBox) && !is_stated(meaning) &&
      (names_rolling_thing(declared_.name) || names_rolling_thing(declared_.spelling)))
    return true;
  if (meaning == kGoal && !is_stated(kGoal) && names_wall_or_box(declared_.name)) return true;
  return declared_.is_other_thing ||
         (!declared_.meanings.empty() && !declared_.is_passing && !is_stated(meaning));
}

Flags ValueHint::likeliest() const {
  if (named_) return *named_;
  if (!declared_.meanings.empty() || declared_.is_other_thing) return likely_;
  return is_letter(symbol_) ? kUnknown : flags_of(symbol_);
}

Legend::Entry ValueHint::cited(Legend::Entry entry) const {
  if (entry.is_guess() && declared_.name != entry.value) entry.other_name = declared_.name;
  if (entry.source == Legend::Source::Code || !entry.other_name.empty()) {
    entry.file = declared_.file;
    entry.line = declared_.line;
  }
  return entry;
}

int ValueHint::cost_of(Flags meaning) const {
  // Of `Crate` and `SuperCrate`, the latter is more likely the one on a goal.
  if (is_stated(meaning)) return meaning == likely_ ? 0 : (declared_.is_special ? 1 : 2);
  if (named_) return meaning == *named_ || (may_be_goal_ && meaning == kGoal) ? 0 : kRuledOut;
  if (declared_.is_other_thing && (meaning & kPlayer)) return kRuledOut;
  // That would explain away a level that has one box too many.
  if (symbol_ == '@' && meaning == (kPlayer | kGoal)) return kRuledOut;
  // A thing with a name of its own is hardly a box on a goal.
  const bool is_far_off = declared_.is_spoken_of && meaning == (kBox | kGoal) && meaning != likely_;
  const bool is_unheard_of = declared_.is_spoken_of && likely_ == kUnknown && meaning != kFloor;
  return meaning == likely_ ? 0 : weight_ + (is_far_off ? 2 : is_unheard_of);
}

}  // namespace sokoscope
