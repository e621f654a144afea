#include "core/legend/statements.h"

#include <map>
#include <set>

#include "core/format/layers/place_index.h"
#include "core/format/layers/vocabulary.h"
#include "core/format/reading/alphabet.h"
#include "core/format/reading/declarations.h"
#include "core/format/reading/words.h"

namespace sokoscope {
namespace {

using WordSet = std::set<std::string_view>;

WordSet set_of_words(std::string_view words) {
  const std::vector<std::string_view> parts = split(words, ' ');
  return {parts.begin(), parts.end()};
}

bool has_any(const std::vector<std::string>& words, const WordSet& wanted) {
  return std::ranges::any_of(words, [&](const std::string& word) { return wanted.contains(word); });
}

/// As `playerX = 3` and `LAYER_WALL = 1`.
bool is_number_of_other_sort(const NamedValue& named, std::string_view text) {
  static const WordSet words = set_of_words(
      "x y z row col column pos position layer depth order priority mask cost score max min num "
      "count total last prev current");
  const bool is_cleared_variable = named.value == "0" &&
                                   lower_case(named.name[0]) == named.name[0] &&
                                   meaning_of_name(named.name) != kFloor;
  const std::size_t end = named.name.data() + named.name.size() - text.data();
  const std::size_t value = text.find_first_not_of(" \t=:", end);
  const bool is_quoted = value != std::string_view::npos && text[value] == '\'';
  return named.form != NamedValue::Form::Listed && is_number(named.value) && !is_quoted &&
         (is_cleared_variable || has_any(parts_of_name(named.name), words));
}

/// The words that nearly all of a table's telling names have, as `CHARACTER` in `BOX_CHARACTER`.
std::set<std::string> shared_words(std::span<const NamedValue> run) {
  constexpr int kFewestNames = 3;
  std::map<std::string, int> counts;
  int names = 0;
  for (const NamedValue& named : run) {
    if (!meaning_of_name(named.name)) continue;
    ++names;
    const std::vector<std::string> words = telling_words(named.name);
    for (const std::string& word : std::set(words.begin(), words.end())) ++counts[word];
  }
  std::set<std::string> shared;
  for (const auto& [word, count] : counts) {
    const bool is_of_kind = word != "character" && meaning_of_name(word);
    if (count >= kFewestNames && count * 4 >= names * 3 && !is_of_kind) shared.insert(word);
  }
  return shared;
}

std::optional<Statement> statement_of(const NamedValue& named, const std::set<std::string>& shared,
                                      PlaceIndex& places) {
  const bool is_listed = named.form == NamedValue::Form::Listed;
  if (is_number_of_other_sort(named, places.text()) ||
      (is_plural_name(named.name) && !is_listed && is_number(named.value))) {
    return std::nullopt;
  }
  std::vector<std::string> words = telling_words(named.name.substr(named.name.rfind('.') + 1));
  std::erase_if(words, [&](const std::string& word) { return shared.contains(word); });
  NameSense sense = NameSense::of(words);
  // `KEY_UP` and `ZOOM_KEY` are on a keyboard.
  if (sense.kind == kUnknown && !is_listed)
    sense.is_other_thing = declares_other_thing(named) && !is_keyboard_key(named.name);
  const bool may_be_amount = sense.is_qualified && !sense.is_placed && !sense.is_other_thing &&
                             is_number(named.value) && !meaning_of_name(words.back());
  const bool takes_stand_in =
      named.value.size() == 1 && holds("pPbB", named.value[0]) && !is_keyboard_key(named.name);
  const bool may_be_tile = takes_stand_in || (words.size() == 1 && names_wall_or_box(words[0]));
  const bool says_nothing = (sense.kind == kUnknown && !sense.is_other_thing) || may_be_amount;
  if (!is_listed && says_nothing && !may_be_tile) return std::nullopt;
  Statement statement{named.value, std::string(named.name), places.of(named.name).line};
  sense.fill(statement, true);
  return statement;
}

/// The first mark behind the name, which is a view into `text`.
char mark_behind(const NamedValue& named, std::string_view text) {
  const std::size_t end = named.name.data() + named.name.size() - text.data();
  const std::size_t mark = text.find_first_not_of(" \t\r\n", end);
  return mark == std::string_view::npos ? ' ' : text[mark];
}

/// In an enum, with no number of its own.
bool is_counted(const NamedValue& named, std::string_view text) {
  return named.form == NamedValue::Form::Listed && !named.is_in_comment &&
         holds(",;}/", mark_behind(named, text));
}

}  // namespace

int StatementTable::kind_count() const {
  std::set<std::string_view> taken;
  int count = 0;
  for (const Flags kind : {kWall, kPlayer, kBox, kGoal}) {
    count += std::ranges::any_of(statements, [&](const Statement& each) {
      const bool is_aim = kind == kGoal && each.is_other_thing && kind_of_name(each.name) == kExit;
      return (each.kinds() == kind || is_aim) && taken.insert(each.value).second;
    });
  }
  return count;
}

void StatementTable::take_stone_for_box() {
  const auto is_stone = [](const Statement& each) {
    return each.meanings.empty() && !each.is_other_thing && names_wall_or_box(each.name) &&
           !names_rolling_thing(each.name);
  };
  const auto stone = std::ranges::find_if(statements, is_stone);
  if (stone == statements.end() || std::ranges::count(statements, kWall, &Statement::kinds) == 0)
    return;
  const auto is_rival = [&](const Statement& each) {
    return (each.kinds() & kBox) || (is_stone(each) && each.name != stone->name);
  };
  if (std::ranges::any_of(statements, is_rival)) return;
  for (Statement& each : statements) {
    if (is_stone(each)) NameSense{.kind = kBox}.fill(each, false);
  }
}

bool names_wall_or_box(std::string_view name) {
  return names_rolling_thing(name) || has_part_among(name, "stone rock boulder block");
}

bool names_rolling_thing(std::string_view name) { return has_part_among(name, "ball puck"); }

bool names_nothing(std::string_view name) {
  return has_part_among(name, "void outside blank space background bg");
}

std::vector<std::string> telling_words(std::string_view name) {
  static const WordSet plumbing = set_of_words(
      "tile tiles char chars symbol sym code id type types kind value val cell case const def flag "
      "map grid level board game element item object obj entity draw paint render show print put "
      "create make build place add insert append new init load get set is has the its it this self "
      "image images img pic picture png jpg gif bmp svg sprite sprites texture tex icon asset "
      "assets res prefab scene view node model class list arr array vec return let var int "
      "fg foreground instantiate instance factory generator creator some of a an and");
  std::vector<std::string> words = parts_of_name(name);
  // A `BoxPlace` is a goal, though `placeBox` makes a box.
  const auto box = std::ranges::adjacent_find(words, [](const auto& first, const auto& second) {
    return (second == "place" || second == "places") && meaning_of_name(first) == kBox;
  });
  if (box != words.end()) *words.erase(box) = "goal";
  std::erase_if(words, [](const std::string& word) { return plumbing.contains(word); });
  // A name in another script has no parts.
  if (words.empty() && !std::ranges::all_of(name, is_ascii)) words.emplace_back(name);
  return words;
}

NameSense NameSense::of(const std::vector<std::string>& words) {
  static const WordSet placed = set_of_words(
      "on in ok done placed check checked correct good valid stored home complete completed "
      "finished solved filled full win sur en");
  std::string name;
  std::string plain;
  for (const std::string& word : words) {
    name.append(name.empty() ? "" : "_").append(word);
    if (!placed.contains(word)) plain.append(plain.empty() ? "" : "_").append(word);
  }
  NameSense sense{.kind = meaning_of_name(plain).value_or(kUnknown),
                  .is_other_thing = names_a_mechanic(name),
                  .is_qualified = has_foreign_word(plain) || !colour_in(name).empty(),
                  .is_placed = name != plain,
                  .colour = colour_in(name)};
  // Of a name in another script we know too few words to tell a plain box from a special one.
  sense.is_qualified |= !std::ranges::all_of(name, is_ascii) && sense.kind != (kBox | kGoal);
  sense.is_placed &= std::ranges::count(words, kFloor, meaning_of_name) == 0;  // `BOX_ON_FLOOR`
  sense.may_be_goal = sense.kind == (kBox | kGoal) && !sense.is_placed && may_name_a_goal(name);
  sense.may_be_wall = sense.kind == kFloor && names_nothing(name);
  if (sense.kind == kBox && std::ranges::count(words, "for") > 0)
    sense.kind = kGoal;  // a place for one
  if (sense.kind & kBeyondClassic) sense = {.is_other_thing = true};
  return sense;
}

void NameSense::fill(Statement& statement, bool is_exact) const {
  statement.is_other_thing = is_other_thing;
  if (kind == kUnknown) return;
  std::vector<Flags>& meanings = statement.meanings = {kind};
  if (kind == (kBox | kGoal) && !is_placed && !is_exact) meanings.push_back(kGoal);  // `TargetBox`
  if (may_be_goal) meanings = {kGoal, kBox | kGoal};
  statement.colour = colour;
  statement.is_special = is_qualified && !is_placed;
  const bool may_hide_more = !is_exact || is_qualified || is_placed;
  if (may_hide_more && (kind == kBox || kind == kGoal)) meanings.push_back(kBox | kGoal);
  if (may_hide_more && (kind == kPlayer || kind == kGoal)) meanings.push_back(kPlayer | kGoal);
  if (is_placed && kind == kBox) std::ranges::reverse(meanings);
  std::ranges::copy_if(meanings, std::back_inserter(statement.vouched), [&](Flags meaning) {
    if (meaning == (kBox | kGoal) && is_placed) return true;
    // A second value that is drawn as a box may well be another sort of box. One that counts as a
    // goal may be another sort of goal.
    if (kind == kGoal && !is_exact) return false;
    return !is_qualified && ((is_exact && !is_placed) || (meaning != kBox && meaning != kGoal));
  });
  if (may_be_wall && kind == kFloor) meanings.push_back(kWall);
}

std::vector<StatementTable> declared_tables(std::string_view text, std::string_view file,
                                            bool holds_levels) {
  constexpr int kWidestGap = 6;  // lines, which leaves room for a comment above each constant
  std::vector<NamedValue> all = named_values_in(text, syntax_of(text, file));
  std::erase_if(all, [&](const NamedValue& named) {
    return named.form == NamedValue::Form::Loose && !holds_levels &&
           mark_behind(named, text) != '=';
  });
  PlaceIndex places(text);
  const auto is_parted = [&](const NamedValue& a, const NamedValue& b) {
    return std::abs(places.of(b.name).line - places.of(a.name).line) > kWidestGap ||
           (a.form == NamedValue::Form::Listed) != (b.form == NamedValue::Form::Listed) ||
           a.is_in_comment != b.is_in_comment;
  };
  std::vector<StatementTable> tables;
  for (auto begin = all.begin(), end = begin; begin != all.end(); begin = end) {
    end = std::adjacent_find(begin, all.end(), is_parted);
    if (end != all.end()) ++end;
    const std::span<const NamedValue> run(begin, end);
    const std::set<std::string> shared = shared_words(run);
    StatementTable table{.file = std::string(file)};
    std::vector<Statement> of_constants;
    for (const NamedValue& named : run) {
      const auto statement = statement_of(named, shared, places);
      if (statement) table.statements.push_back(*statement);
      if (statement && named.form != NamedValue::Form::Loose) of_constants.push_back(*statement);
    }
    table.take_stone_for_box();
    // A variable such as `underPlayer` holds a symbol, and does not say what it means.
    if (!holds_levels && table.kind_count() < kKindsOfWholeTable) table.statements = of_constants;
    if ((run[0].is_in_comment && !holds_levels) ||
        std::ranges::all_of(run, [&](const NamedValue& each) { return is_counted(each, text); }))
      table.rank = StatementTable::Rank::Counted;
    if (!holds_levels && table.kind_count() < 2) {
      std::erase_if(table.statements, [](const Statement& each) { return is_number(each.value); });
    }
    if (!table.statements.empty()) tables.push_back(std::move(table));
  }
  return tables;
}

}  // namespace sokoscope
