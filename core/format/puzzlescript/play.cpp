#include "core/format/puzzlescript/play.h"

#include <fmt/core.h>

#include <array>
#include <set>

#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr int kLongestQuotedRule = 100;

/// Those of the prelude that cannot change a game whose rules are Sokoban's.
constexpr std::string_view kHarmlessSettings =
    "title author homepage youtube background_color text_color color_palette flickscreen "
    "zoomscreen scanline debug verbose_logging key_repeat_interval again_interval "
    "realtime_interval throttle_movement norepeat_action noaction noundo norestart "
    "require_player_movement run_rules_on_level_start case_sensitive sprite_size smoothscreen";

bool is_subset(const ScriptObjects& part, const ScriptObjects& whole) {
  return (part & ~whole).none();
}

}  // namespace

ScriptPlay::ScriptPlay(const PuzzleScriptGame& game, const ScriptObjects& at_start)
    : game_(game), present_(at_start) {
  add_created_objects();
  players_ = present_ & game.objects_meaning(kPlayer);
  boxes_ = present_ & game.objects_meaning(kBox);
  goals_ = present_ & game.objects_meaning(kGoal);
  compare_prelude();
  compare_layers();
  compare_rules();
  compare_win_conditions();
}

void ScriptPlay::differ(std::string_view line, std::string message) {
  differences_.push_back({std::move(message), game_.source().offset_of(line)});
}

void ScriptPlay::differ(ScriptSection section, std::string message) {
  differences_.push_back({std::move(message), game_.source().offset_of(section)});
}

bool ScriptPlay::can_match(const ScriptRule& rule) const {
  return !rule.is_understood || std::ranges::all_of(rule.pattern, [&](const ScriptTerm& term) {
    return term.modifier == "no" || term.name->can_match(present_);
  });
}

void ScriptPlay::add_created_objects() {
  for (ScriptObjects before; before != present_;) {
    before = present_;
    for (const ScriptRule& rule : game_.rules()) {
      if (!can_match(rule)) continue;
      for (const ScriptTerm& term : rule.replacement) {
        // A name with `or` stands for the object that the pattern matched, unless it is random.
        const bool creates = term.modifier == "random" || !term.name->is_choice();
        if (creates && term.modifier != "no") present_ |= term.name->objects;
      }
    }
  }
}

/// All but decoration: what the win depends on, the pieces, and whatever would displace those.
ScriptObjects ScriptPlay::essential_objects() const {
  ScriptObjects essential = ~game_.objects_meaning(kFloor);
  for (const ScriptCondition& condition : game_.conditions()) {
    essential |= condition.subject.objects;
    if (condition.place) essential |= condition.place->objects;
  }
  const std::vector<ScriptObject>& objects = game_.objects();
  std::set<int> layers;
  for (std::size_t index = 0; index < objects.size(); ++index) {
    if (essential[index] && present_[index]) layers.insert(objects[index].layer);
  }
  for (std::size_t index = 0; index < objects.size(); ++index) {
    if (layers.contains(objects[index].layer)) essential.set(index);
  }
  return essential;
}

/// Whether both sides say the same of all essential objects. The looks of the player are one.
bool ScriptPlay::changes_only_looks(const ScriptRule& rule, const ScriptObjects& essential) const {
  if (!rule.is_understood || rule.steers_game) return false;
  if (!rule.has_replacement) return true;
  const auto is_player = [&](const ScriptName& name) {
    return !name.needs_all && is_subset(name.objects, game_.player().objects);
  };
  const auto is_in = [&](const ScriptTerm& term, const std::vector<ScriptTerm>& side) {
    if ((term.name->objects & essential).none()) return true;
    return std::ranges::any_of(side, [&](const ScriptTerm& other) {
      const bool are_players =
          term.modifier != "no" && is_player(*term.name) && is_player(*other.name);
      return other.cell == term.cell && other.modifier == term.modifier &&
             (other.name == term.name || are_players);
    });
  };
  const auto is_kept = [&](const ScriptTerm& term) {
    return term.modifier == "no" || is_in(term, rule.replacement);
  };
  const auto was_there = [&](const ScriptTerm& term) { return is_in(term, rule.pattern); };
  return std::ranges::all_of(rule.pattern, is_kept) &&
         std::ranges::all_of(rule.replacement, was_there);
}

void ScriptPlay::compare_prelude() {
  static const std::vector<std::string_view> harmless = split(kHarmlessSettings, ' ');
  for (const std::string_view line : game_.source().lines(ScriptSection::Prelude)) {
    const std::string_view key = line.substr(0, line.find_first_of(" \t"));
    if (key.empty() || std::ranges::count(harmless, lower_case(key)) > 0) continue;
    return differ(line, fmt::format("the setting \"{}\" may change how the game plays",
                                    shortened(key, kLongestQuotedRule)));
  }
}

void ScriptPlay::compare_layers() {
  const std::vector<ScriptObject>& objects = game_.objects();
  const ScriptObject* player = nullptr;
  for (std::size_t index = 0; index < objects.size() && player == nullptr; ++index) {
    if (players_[index]) player = &objects[index];
  }
  if (player == nullptr) return;
  if (game_.player().needs_all) {
    return differ(ScriptSection::Legend, "the player is made of several objects");
  }
  for (std::size_t index = 0; index < objects.size(); ++index) {
    const ScriptObject& object = objects[index];
    if (!present_[index]) continue;
    const std::string name = shortened(object.name, kLongestQuotedRule);
    if (object.layer < 0) {
      return differ(object.name, fmt::format("{} is on no collision layer", name));
    }
    const bool should_block = object.meaning & (kWall | kBox | kPlayer);
    if (should_block == (object.layer == player->layer)) continue;
    return differ(ScriptSection::CollisionLayers,
                  fmt::format("{} is {} the player's collision layer, unlike a {} in Sokoban", name,
                              should_block ? "not on" : "on", describe(object.meaning)));
  }
}

void ScriptPlay::compare_rules() {
  const ScriptObjects essential = essential_objects();
  std::array<ScriptObjects, kDirections.size()> pushed;
  std::vector<std::string_view> foreign;
  unsigned chained = 0;
  std::string_view chain_rule;
  for (const ScriptRule& rule : game_.rules()) {
    if (!can_match(rule) || changes_only_looks(rule, essential)) continue;
    const std::optional<ScriptPush> push = rule.as_push();
    const ScriptObjects pushers = push ? push->pusher & present_ : ScriptObjects();
    const bool is_by_box =
        boxes_.any() && (pushers & ~players_) == boxes_ && (push->pushed & present_) == boxes_;
    const bool is_by_player = (pushers & ~(is_by_box ? boxes_ : ScriptObjects())) == players_;
    if (push && (is_by_player || (is_by_box && pushers == boxes_)) &&
        is_subset(push->pushed & present_, boxes_)) {
      for (std::size_t bit = 0; bit < pushed.size(); ++bit) {
        if (!(push->directions & (1U << bit))) continue;
        if (is_by_player) pushed[bit] |= push->pushed;
        // Rules run in order, so a box passes on only a push that it has had by now.
        if (is_by_box && is_subset(boxes_, pushed[bit])) chained |= 1U << bit;
      }
      if (is_by_box) chain_rule = rule.line;
      continue;
    }
    foreign.push_back(rule.line);
    for (const ScriptTerm& term : rule.pattern) in_foreign_rules_ |= term.name->objects;
  }
  has_chains_ = chained == kAllScriptDirections;
  if (!has_chains_ && !chain_rule.empty()) foreign.push_back(chain_rule);
  const auto moves_all_boxes = [&](const ScriptObjects& some) { return is_subset(boxes_, some); };
  if (!foreign.empty()) {
    const std::string more =
        foreign.size() > 1 ? fmt::format(" (and {} more)", grouped(std::ssize(foreign) - 1)) : "";
    differ(foreign[0], fmt::format("a rule that Sokoban does not have may apply: {}{}",
                                   shortened(foreign[0], kLongestQuotedRule), more));
  } else if (players_.any() && !std::ranges::all_of(pushed, moves_all_boxes)) {
    differ(ScriptSection::Rules, "the rules do not let every box be pushed in all four directions");
  }
}

void ScriptPlay::compare_win_conditions() {
  const auto is_exactly = [&](const ScriptName& name, const ScriptObjects& objects) {
    return !name.needs_all && (name.objects & present_) == objects;
  };
  for (const ScriptCondition& condition : game_.conditions()) {
    const auto is_all_on = [&](const ScriptObjects& subject, const ScriptObjects& place) {
      return condition.quantifier == "all" && condition.place &&
             is_exactly(condition.subject, subject) && is_exactly(*condition.place, place);
    };
    const bool lacks_subject = !condition.subject.can_match(present_);
    const bool lacks_place = condition.place && !condition.place->can_match(present_);
    const bool always_holds = (condition.quantifier == "all" && lacks_subject) ||
                              (condition.quantifier == "no" && (lacks_subject || lacks_place));
    if (is_all_on(goals_, boxes_)) {
      needs_all_goals_ = true;
    } else if (is_all_on(boxes_, goals_)) {
      needs_all_boxes_ = true;
    } else if (!always_holds) {
      return differ(condition.line, fmt::format("this win condition is not Sokoban's: {}",
                                                shortened(condition.line, kLongestQuotedRule)));
    }
  }
  if (!needs_all_goals_ && !needs_all_boxes_) {
    differ(ScriptSection::WinConditions, "no win condition asks for boxes on goals");
  }
}

void ScriptPlay::give_meanings(std::vector<GameTile>& tiles) const {
  const std::vector<ScriptObject>& objects = game_.objects();
  for (GameTile& tile : tiles) {
    const ScriptName& name = game_.named(tile.spelling);
    Flags flags = name.objects.none() || name.is_choice() ? kUnknown : kFloor;
    for (std::size_t index = 0; index < objects.size(); ++index) {
      if (!name.objects[index]) continue;
      const bool is_foreign = in_foreign_rules_[index] && !objects[index].is_named;
      flags |= is_foreign ? kUnknown : objects[index].meaning;
    }
    tile.meaning = flags & kUnknown ? kUnknown : flags;
  }
}

std::string ScriptPlay::rules() const {
  const bool has_spares = needs_all_goals_ != needs_all_boxes_;
  const std::string_view one_way = needs_all_goals_ ? "all-goals" : "all-boxes";
  // Nothing can leave the board, so its edge is a wall.
  return fmt::format("win={},push={},edge=wall", has_spares ? one_way : "exact",
                     has_chains_ ? "any" : "1");
}

std::vector<Doubt> ScriptPlay::doubts_about(const Grid& grid, PlaceIndex& places) const {
  std::vector<Doubt> doubts;
  doubts.reserve(differences_.size());
  for (const Difference& difference : differences_) {
    doubts.push_back({.message = difference.message, .place = places.at(difference.offset)});
  }
  if (grid.count(kPlayer) > 1) {
    doubts.push_back({.message = "this level has several players, which all move at once",
                      .cells = grid.find(kPlayer)});
  }
  return doubts;
}

}  // namespace sokoscope
