#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/format/layers/layers.h"
#include "core/format/legend.h"
#include "core/format/puzzlescript/rule.h"
#include "core/format/puzzlescript/source.h"

namespace sokoscope {

inline constexpr std::size_t kMostScriptRules = 5'000;

struct ScriptObject {
  std::string_view name;
  int layer = -1;          ///< none, for an object that COLLISIONLAYERS leaves out
  Flags meaning = kFloor;  ///< as far as the classic rules go
  bool is_named = false;   ///< the legend, its part in the game or its name says that meaning
};

/// Such as `all Target on Crate`.
struct ScriptCondition {
  std::string_view line;
  std::string quantifier;
  ScriptName subject;
  std::optional<ScriptName> place;  ///< what follows `on`
};

/// The objects, rules and win conditions of a game. An object's meaning is what it does: the box is
/// what a rule pushes, the goal is what boxes must be on, and a wall shares the player's layer.
class PuzzleScriptGame {
 public:
  /// `source` must outlive this. `legend` may name objects.
  PuzzleScriptGame(const PuzzleScriptSource& source, const Legend& legend);

  const PuzzleScriptSource& source() const { return source_; }
  const std::vector<ScriptObject>& objects() const { return objects_; }
  const std::vector<ScriptRule>& rules() const { return rules_; }
  const std::vector<ScriptCondition>& conditions() const { return conditions_; }

  /// The characters that a level may hold, in the legend's order.
  const std::vector<std::string_view>& symbols() const { return symbols_; }

  /// Where an object or a rule was left out, as one too many.
  std::optional<std::size_t> offset_past_limit() const { return offset_past_limit_; }

  /// Has no objects where the game does not define it.
  const ScriptName& named(std::string_view name) const;

  /// The name `Player`, also in a game that tells letter case apart.
  const ScriptName& player() const;

  /// Those that a level of these characters starts with, the background among them.
  ScriptObjects objects_of(const std::vector<GameTile>& tiles) const;

  ScriptObjects objects_meaning(Flags meaning) const;

 private:
  void read_objects();
  void read_legend();
  void read_layers();
  void read_rules();
  void read_win_conditions();
  void settle_meanings(const Legend& legend);
  void define(std::string_view name, const ScriptName& meant);
  const ScriptName& named_either(std::string_view capitalised) const;

  const PuzzleScriptSource& source_;
  std::vector<ScriptObject> objects_;
  std::map<std::string, ScriptName> names_;
  std::vector<std::string_view> symbols_;
  std::vector<ScriptRule> rules_;
  std::vector<ScriptCondition> conditions_;
  std::optional<std::size_t> offset_past_limit_;
};

}  // namespace sokoscope
