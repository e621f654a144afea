#include "core/format/puzzlescript/game.h"

#include "core/format/layers/meanings.h"
#include "core/format/reading/words.h"
#include "core/text/strings.h"

namespace sokoscope {

PuzzleScriptGame::PuzzleScriptGame(const PuzzleScriptSource& source, const Legend& legend)
    : source_(source) {
  read_objects();
  read_legend();
  read_layers();
  read_rules();
  read_win_conditions();
  settle_meanings(legend);
}

const ScriptName& PuzzleScriptGame::named(std::string_view name) const {
  static const ScriptName none;
  const auto found = names_.find(source_.folded(name));
  return found != names_.end() ? found->second : none;
}

const ScriptName& PuzzleScriptGame::named_either(std::string_view capitalised) const {
  return named(capitalised).objects.any() ? named(capitalised) : named(lower_case(capitalised));
}

const ScriptName& PuzzleScriptGame::player() const { return named_either("Player"); }

ScriptObjects PuzzleScriptGame::objects_of(const std::vector<GameTile>& tiles) const {
  ScriptObjects objects;
  for (const GameTile& tile : tiles) objects |= named(tile.spelling).objects;
  // Of several backgrounds, one that the level uses fills the cells that have none.
  const ScriptObjects& backgrounds = named_either("Background").objects;
  return (objects & backgrounds).any() ? objects : objects | backgrounds;
}

ScriptObjects PuzzleScriptGame::objects_meaning(Flags meaning) const {
  ScriptObjects objects;
  for (std::size_t index = 0; index < objects_.size(); ++index) {
    objects[index] = objects_[index].meaning == meaning;
  }
  return objects;
}

void PuzzleScriptGame::define(std::string_view name, const ScriptName& meant) {
  if (name.empty()) return;
  names_[source_.folded(name)] = meant;
  if (first_character(name) == name && !meant.is_choice()) symbols_.push_back(name);
}

/// An object is a line of names, a line of colours, and perhaps the rows of its picture.
void PuzzleScriptGame::read_objects() {
  enum class Next : std::uint8_t { Names, Colours, Picture };
  Next next = Next::Names;
  for (const std::string_view line : source_.lines(ScriptSection::Objects)) {
    const bool is_picture = line.find_first_not_of(".0123456789") == std::string_view::npos;
    if (next == Next::Colours) {
      if (!line.empty()) next = Next::Picture;
    } else if (line.empty()) {
      next = Next::Names;
    } else if (objects_.size() == kMostScriptObjects) {
      offset_past_limit_ = source_.offset_of(line);
      return;
    } else if (next == Next::Names || !is_picture) {
      const ScriptName meant{ScriptObjects().set(objects_.size())};
      for (std::string_view rest = line; !rest.empty();) {
        const std::string_view name = rest.substr(0, rest.find_first_of(" \t"));
        if (rest == line) objects_.push_back({name});
        define(name, meant);
        rest = trimmed(rest.substr(name.size()));
      }
      next = Next::Colours;
    }
  }
}

/// `A = B`, `A = B and C`, or `A = B or C`.
void PuzzleScriptGame::read_legend() {
  for (const std::string_view line : source_.lines(ScriptSection::Legend)) {
    const std::size_t equals = line.find('=', 1);
    if (equals == std::string_view::npos) continue;
    const std::vector<std::string_view> words = script_words(line.substr(equals + 1));
    if (words.empty()) continue;
    ScriptName meant = named(words[0]);
    if (words.size() > 1) meant.needs_all = equals_any_case(words[1], "and");
    for (std::size_t at = 2; at < words.size(); at += 2) meant.objects |= named(words[at]).objects;
    define(trimmed(line.substr(0, equals)), meant);
  }
}

/// An object that is named on several layers is on the last.
void PuzzleScriptGame::read_layers() {
  int layer = 0;
  for (const std::string_view line : source_.lines(ScriptSection::CollisionLayers)) {
    ScriptObjects on_layer;
    for (const std::string_view word : script_words(line)) on_layer |= named(word).objects;
    for (std::size_t index = 0; index < objects_.size() && on_layer.any(); ++index) {
      if (on_layer[index]) objects_[index].layer = layer;
    }
    ++layer;
  }
}

void PuzzleScriptGame::read_rules() {
  for (const std::string_view line : source_.lines(ScriptSection::Rules)) {
    if (line.empty() || equals_any_case(line, "startloop") || equals_any_case(line, "endloop")) {
      continue;
    }
    if (rules_.size() == kMostScriptRules) {
      offset_past_limit_ = source_.offset_of(line);
      return;
    }
    rules_.push_back(script_rule(line, [&](std::string_view name) { return &named(name); }));
  }
}

void PuzzleScriptGame::read_win_conditions() {
  for (const std::string_view line : source_.lines(ScriptSection::WinConditions)) {
    const std::vector<std::string_view> words = script_words(line);
    if (words.empty()) continue;
    if (conditions_.size() == kMostScriptRules) {
      offset_past_limit_ = source_.offset_of(line);
      return;
    }
    ScriptCondition& condition = conditions_.emplace_back(ScriptCondition{line});
    const bool has_place = words.size() == 4 && equals_any_case(words[2], "on");
    if (words.size() != 2 && !has_place) continue;
    condition.quantifier = lower_case(words[0]);
    condition.subject = named(words[1]);
    if (has_place) condition.place = named(words[3]);
  }
}

void PuzzleScriptGame::settle_meanings(const Legend& legend) {
  const ScriptObjects& players = player().objects;
  ScriptObjects boxes;
  for (const ScriptRule& rule : rules_) {
    const std::optional<ScriptPush> push = rule.as_push();
    if (push && (push->pusher & players).any()) boxes |= push->pushed & ~players;
  }
  ScriptObjects goals;
  for (const ScriptCondition& condition : conditions_) {
    if (condition.quantifier != "all" || !condition.place) continue;
    if ((condition.place->objects & boxes).any()) {
      goals |= condition.subject.objects;
    } else if ((condition.subject.objects & boxes).any()) {
      goals |= condition.place->objects;
    }
  }
  std::optional<int> solid_layer;
  for (std::size_t index = 0; index < objects_.size() && !solid_layer; ++index) {
    if (players[index]) solid_layer = objects_[index].layer;
  }
  for (std::size_t index = 0; index < objects_.size(); ++index) {
    ScriptObject& object = objects_[index];
    const std::string name(object.name);
    const std::optional<Flags> by_word = meaning_of_name(name);
    std::optional<Flags> meaning = meaning_by_legend({&name, 1}, legend);
    if (!meaning && players[index]) meaning = kPlayer;
    if (!meaning && (boxes.any() ? boxes[index] : by_word == kBox)) meaning = kBox;
    if (!meaning && (goals.any() ? goals[index] : by_word == kGoal)) meaning = kGoal;
    if (!meaning && named_either("Background").objects[index]) meaning = kFloor;
    object.meaning = meaning.value_or(object.layer == solid_layer ? kWall : kFloor);
    object.is_named = meaning || by_word == object.meaning;
  }
}

}  // namespace sokoscope
