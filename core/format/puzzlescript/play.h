#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "core/format/layers/place_index.h"
#include "core/format/puzzlescript/game.h"

namespace sokoscope {

/// How a game plays in a level that starts with certain objects, and how that differs from classic
/// Sokoban. Rules that can never match there make no difference, nor do those that only change the
/// picture or the sound.
class ScriptPlay {
 public:
  /// `game` must outlive this.
  ScriptPlay(const PuzzleScriptGame& game, const ScriptObjects& at_start);

  /// To the characters of a level. An object that only a foreign rule explains is kUnknown.
  void give_meanings(std::vector<GameTile>& tiles) const;

  /// As `Ruleset::with` takes them.
  std::string rules() const;

  /// Empty where those rules on `grid` are exactly the game.
  std::vector<Doubt> doubts_about(const Grid& grid, PlaceIndex& places) const;

 private:
  struct Difference {
    std::string message;
    std::size_t offset = 0;
  };

  bool can_match(const ScriptRule& rule) const;
  void add_created_objects();
  bool changes_only_looks(const ScriptRule& rule, const ScriptObjects& essential) const;
  ScriptObjects essential_objects() const;
  void compare_prelude();
  void compare_layers();
  void compare_rules();
  void compare_win_conditions();
  void differ(std::string_view line, std::string message);
  void differ(ScriptSection section, std::string message);

  const PuzzleScriptGame& game_;
  ScriptObjects present_;  ///< at the start, or made by a rule
  ScriptObjects players_;  ///< of those, as are the next three
  ScriptObjects boxes_;
  ScriptObjects goals_;
  ScriptObjects in_foreign_rules_;
  bool has_chains_ = false;
  bool needs_all_goals_ = false;
  bool needs_all_boxes_ = false;
  std::vector<Difference> differences_;
};

/// Works out the play once for each set of objects, which most levels of a game share.
class ScriptPlays {
 public:
  explicit ScriptPlays(const PuzzleScriptGame& game) : game_(game) {}

  const ScriptPlay& of(const std::vector<GameTile>& tiles) {
    const ScriptObjects objects = game_.objects_of(tiles);
    return plays_.try_emplace(objects, game_, objects).first->second;
  }

 private:
  const PuzzleScriptGame& game_;
  std::unordered_map<ScriptObjects, ScriptPlay> plays_;
};

}  // namespace sokoscope
