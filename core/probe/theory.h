#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "core/probe/model.h"

namespace sokoscope::probe {

/// What a game showed from a fresh start, input by input, before any meaning was given to it.
struct Trial {
  struct Answer {
    Input input = Input::Unknown;
    Grid grid;               ///< empty where it showed no board
    bool shows_win = false;  ///< it says so, or has ended or left the level
    bool has_remark = false;
  };

  Grid handed_level;  ///< empty for the game's own
  std::vector<Answer> answers;
};

/// The rules that a game is taken to have on one level: those that were given, and those that had
/// to be assumed to explain what it did. An assumption must also fit all that it did before.
class Theory {
 public:
  /// `drawn` is the level as `game` reads it. `earlier` is the theory of the level before, if any.
  Theory(const ProbedGame& game, Grid drawn, const Ruleset& rules, Labels labels,
         const Theory* earlier);

  /// With `trusted`, play may go to that tile though it is in doubt.
  ProbeLevel level(int trusted = -1) const { return level_under(assumptions_, trusted); }

  /// Indices of the tiles that have not been made out, and have not been tried yet.
  std::vector<int> untried_tiles() const;
  const Tile& tile(int index) const { return tiles_[index]; }

  /// A few levels, in each of which two more tiles are a plate and its door.
  std::vector<ProbeLevel> levels_with_a_switch() const;

  /// A place for the answers of a new playthrough. Only the first few hundred are kept.
  std::shared_ptr<Trial> new_trial(Grid handed_level);

  // These return whether the theory has changed, and the level has to be played afresh.

  /// Assumes one more rule, if that makes all of the trial right. `trusted` is as for `level`.
  bool extend(const Trial& failed, int trusted = -1);

  /// Gives up an assumption that the trial disproves. Or, where its last move has `touched` a tile
  /// of the game's own that fits no rule, keeps play away from that tile.
  bool retract(const Trial& failed, bool is_about_win, const std::vector<Cell>& touched);

  /// For a game that has shown no win: an exit that was assumed has explained nothing.
  bool drop_exit();

  /// For a game that has seen a win where boxes and goals differ in number.
  bool assume_win(WinRule rule);

  /// For a tile in doubt that has behaved as it was read, or in no known way.
  void confirm(int tile);
  void give_up(int tile);

  /// Adds the rules, the legend of the tiles, and what was assumed.
  void describe(Report& report) const;

 private:
  /// One rule that was not given. It overrules those before it.
  struct Assumption {
    std::string rule;                             ///< as Ruleset::with takes it
    std::vector<std::pair<int, Flags>> meanings;  ///< of tiles
    std::optional<std::pair<int, Cell>> under;    ///< a tile that a piece hides at the start
  };
  using Assumptions = std::vector<Assumption>;

  void add_tiles_of_grid();
  void inherit(const Theory& earlier);
  Ruleset rules_under(const Assumptions& assumptions) const;
  std::vector<Tile> tiles_under(const Assumptions& assumptions) const;
  ProbeLevel level_under(const Assumptions& assumptions, int trusted = -1) const;
  std::size_t answers_that_fit(const ProbeLevel& own, const Trial& trial) const;
  bool is_assumed(int tile) const;
  bool may_be_special(int tile) const;
  void replace_lost_goals(Assumptions& assumptions) const;
  bool try_assuming(const Assumptions& added, const Trial& failed, int trusted);
  Assumptions candidates() const;
  Assumptions win_candidates(bool shows_win) const;
  void add_switches(Assumptions& all) const;
  bool may_change();

  Grid drawn_;
  Ruleset given_;
  Labels labels_;
  std::vector<Tile> tiles_;  ///< with the meanings that were given or read
  std::vector<Cell> doubtful_;
  Assumptions assumptions_;
  std::set<int> in_doubt_;         ///< tiles that play keeps away from
  std::set<int> unknown_;          ///< of those, the ones that fit no rule
  std::set<int> ruled_out_tiles_;  ///< no more is assumed of these
  std::set<std::string> ruled_out_keys_;
  std::vector<std::shared_ptr<Trial>> trials_;
  int changes_ = 0;
};

}  // namespace sokoscope::probe
