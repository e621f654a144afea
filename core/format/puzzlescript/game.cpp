#include "core/format/puzzlescript/game.h"

#include <fmt/core.h>

#include "core/format/layers/meanings.h"
#include "core/format/unread.h"
#include "core/format/words.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view kNotCovered = "the verdict does not cover";

/// More would let a small legend take long, since each of its lines may stand for all objects.
constexpr std::size_t kMostObjects = 1'000;

bool is_one_character(std::string_view name) {
  return !name.empty() && first_character(name) == name;
}

}  // namespace

PuzzleScriptGame::PuzzleScriptGame(const PuzzleScriptSource& source, const Legend& legend)
    : source_(source) {
  read_objects();
  read_legend();
  read_layers();
  read_rules();
  read_win_conditions();
  settle_meanings(legend);
}

const PuzzleScriptGame::Objects& PuzzleScriptGame::objects_named(std::string_view name) const {
  static const Objects none;
  const auto found = names_.find(source_.folded(name));
  return found != names_.end() ? found->second : none;
}

const PuzzleScriptGame::Objects& PuzzleScriptGame::players() const {
  return objects_named("Player").empty() ? objects_named("player") : objects_named("Player");
}

/// An object is a line of names, a line of colours, and perhaps the rows of its picture.
void PuzzleScriptGame::read_objects() {
  bool expects_colours = false;
  for (const std::string_view line : source_.lines(ScriptSection::Objects)) {
    const bool is_picture = line.find_first_not_of(".0123456789") == std::string_view::npos;
    if (line.empty() || std::exchange(expects_colours, false) || is_picture) continue;
    if (objects_.size() == kMostObjects) break;
    for (std::string_view rest = line; !rest.empty();) {
      const std::string_view name = rest.substr(0, rest.find_first_of(" \t"));
      if (rest == line) objects_.push_back({name});
      names_[source_.folded(name)] = {static_cast<int>(objects_.size()) - 1};
      if (is_one_character(name)) symbols_.push_back(name);
      rest = trimmed(rest.substr(name.size()));
    }
    expects_colours = true;
  }
}

void PuzzleScriptGame::read_legend() {
  for (const std::string_view line : source_.lines(ScriptSection::Legend)) {
    const std::size_t equals = line.find('=', 1);
    if (equals == std::string_view::npos) continue;
    const std::string_view name = trimmed(line.substr(0, equals));
    Objects meant;
    for (const std::string_view word : script_words(line.substr(equals + 1))) {
      meant.insert(objects_named(word).begin(), objects_named(word).end());
    }
    names_[source_.folded(name)] = std::move(meant);
    if (is_one_character(name)) symbols_.push_back(name);
  }
}

void PuzzleScriptGame::read_layers() {
  int layer = 0;
  for (const std::string_view line : source_.lines(ScriptSection::CollisionLayers)) {
    for (const std::string_view word : script_words(line)) {
      for (const int object : objects_named(word)) objects_[object].layer = layer;
    }
    ++layer;
  }
}

/// `[ > Player | Crate ] -> [ > Player | > Crate ]`, perhaps with a sound.
bool PuzzleScriptGame::is_push_rule(const std::vector<std::string_view>& words) const {
  constexpr std::array<std::string_view, 15> kPattern{"[", ">", "P", "|", "C", "]", "-", ">",
                                                      "[", ">", "P", "|", ">", "C", "]"};
  if (words.size() < kPattern.size() || players().empty()) return false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view wanted = at < kPattern.size() ? kPattern[at] : "sfx";
    bool fits = words[at] == wanted;
    if (wanted == "P") fits = objects_named(words[at]) == players();
    if (wanted == "C") fits = objects_named(words[at]) == objects_named(words[4]);
    if (wanted == "sfx") fits = equals_any_case(words[at].substr(0, 3), wanted);
    if (!fits) return false;
  }
  return true;
}

void PuzzleScriptGame::read_rules() {
  for (const std::string_view line : source_.lines(ScriptSection::Rules)) {
    const std::vector<std::string_view> words = script_words(line, "[]|>-");
    if (is_push_rule(words)) {
      pushed_.insert(objects_named(words[4]).begin(), objects_named(words[4]).end());
    } else if (!words.empty()) {
      other_rules_.push_back(line);
      for (const std::string_view word : words) {
        for (const int object : objects_named(word)) objects_[object].is_in_other_rule = true;
      }
    }
  }
}

/// `all Target on Crate`, or the other way round.
void PuzzleScriptGame::read_win_conditions() {
  for (const std::string_view line : source_.lines(ScriptSection::WinConditions)) {
    const std::vector<std::string_view> words = script_words(line);
    const bool is_all_on = words.size() == 4 && equals_any_case(words[0], "all") &&
                           equals_any_case(words[2], "on") && !pushed_.empty();
    const int goal = !is_all_on ? 0 : (objects_named(words[3]) == pushed_ ? 1 : 3);
    if (is_all_on && objects_named(words[4 - goal]) == pushed_ &&
        (goals_.empty() || goals_ == objects_named(words[goal]))) {
      goals_ = objects_named(words[goal]);
    } else if (!words.empty()) {
      other_conditions_.push_back(line);
    }
  }
}

void PuzzleScriptGame::settle_meanings(const Legend& legend) {
  const int solid_layer = players().empty() ? -2 : objects_[*players().begin()].layer;
  for (int index = 0; index < std::ssize(objects_); ++index) {
    Object& object = objects_[index];
    const std::string name(object.name);
    std::optional<Flags> meaning = meaning_by_legend({&name, 1}, legend);
    if (!meaning && players().contains(index)) meaning = kPlayer;
    if (!meaning && pushed_.contains(index)) meaning = kBox;
    if (!meaning && goals_.contains(index)) meaning = kGoal;
    if (!meaning && objects_named("Background").contains(index)) meaning = kFloor;
    const std::optional<Flags> by_word = meaning_of_name(name);
    if (!meaning && !object.is_in_other_rule) {
      // What no rule touches either stands in the way for good, or is only a picture.
      const Flags inert = object.layer == solid_layer ? kWall : kFloor;
      const bool fills_a_lack =
          (by_word == kBox && pushed_.empty()) || (by_word == kGoal && goals_.empty());
      meaning = fills_a_lack ? by_word : inert;
      object.is_foreign = meaning != by_word && meaning != kWall;
    }
    if (!meaning && by_word != kPlayer) meaning = by_word;
    object.meaning = meaning.value_or(kUnknown);
    object.is_foreign |= !meaning || (object.meaning == kBox && object.layer != solid_layer);
  }
}

Flags PuzzleScriptGame::meaning_of(std::string_view symbol) const {
  Flags flags = objects_named(symbol).empty() ? kUnknown : kFloor;
  for (const int object : objects_named(symbol)) flags |= objects_[object].meaning;
  return flags & kUnknown ? kUnknown : flags;
}

void PuzzleScriptGame::report_differences(std::vector<Error>& doubts, PlaceIndex& places) const {
  const auto report = [&](std::size_t offset, const std::string& what, bool are_several) {
    report_unread(doubts, places.at(offset),
                  fmt::format("{}, and {} {}", what, kNotCovered, are_several ? "them" : "that"));
  };
  std::vector<Object> foreign = objects_;
  std::erase_if(foreign, [](const Object& object) { return !object.is_foreign; });
  if (!foreign.empty()) {
    const std::string more =
        foreign.size() > 1 ? fmt::format(" and {} more", foreign.size() - 1) : "";
    report(source_.offset_of(foreign[0].name),
           fmt::format("the game has other objects than Sokoban's ({}{})",
                       shortened(foreign[0].name, 40), more),
           true);
  }
  if (!other_rules_.empty()) {
    report(source_.offset_of(other_rules_[0]),
           fmt::format("the game has other rules than Sokoban's ({} in all)", other_rules_.size()),
           true);
  } else if (pushed_.empty()) {
    report(source_.offset_of(ScriptSection::Rules), "the game lacks Sokoban's rule for a push",
           false);
  }
  if (!other_conditions_.empty() || goals_.empty()) {
    report(other_conditions_.empty() ? source_.offset_of(ScriptSection::WinConditions)
                                     : source_.offset_of(other_conditions_[0]),
           "the game is won otherwise than Sokoban", false);
  }
}

}  // namespace sokoscope
