#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/format/layers/place_index.h"
#include "core/format/puzzlescript/source.h"

namespace sokoscope {

/// What the objects of a game are in Sokoban, as its rules, its layers and their names tell.
class PuzzleScriptGame {
 public:
  /// `source` must outlive this.
  PuzzleScriptGame(const PuzzleScriptSource& source, const Legend& legend);

  /// Of a character in a level, by the game's own legend.
  Flags meaning_of(std::string_view symbol) const;

  /// The characters that a level may hold, in the legend's order.
  const std::vector<std::string_view>& symbols() const { return symbols_; }

  /// Reports the objects, rules and win conditions that are not Sokoban's.
  void report_differences(std::vector<Error>& doubts, PlaceIndex& places) const;

 private:
  using Objects = std::set<int>;

  struct Object {
    std::string_view name;
    int layer = -1;
    Flags meaning = kUnknown;
    bool is_in_other_rule = false;
    bool is_foreign = false;  ///< neither its name nor its part is Sokoban's
  };

  void read_objects();
  void read_legend();
  void read_layers();
  void read_rules();
  void read_win_conditions();
  void settle_meanings(const Legend& legend);

  /// Those that an object's name, a synonym, a property or an aggregate stands for.
  const Objects& objects_named(std::string_view name) const;
  const Objects& players() const;
  bool is_push_rule(const std::vector<std::string_view>& words) const;

  const PuzzleScriptSource& source_;
  std::vector<Object> objects_;
  std::map<std::string, Objects> names_;
  std::vector<std::string_view> symbols_;
  Objects pushed_;
  Objects goals_;
  std::vector<std::string_view> other_rules_;
  std::vector<std::string_view> other_conditions_;
};

}  // namespace sokoscope
