#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/image/image.h"
#include "core/model/result.h"
#include "core/trace/trace.h"

namespace sokoscope::probe {

enum class GameState : std::uint8_t {
  Playing,
  LeftLevel,  ///< it runs, but shows something other than this level
  Exited,     ///< it ended, with no sign of an error
  Crashed,
  Hung,
  Stopped,  ///< we stopped waiting for it, so nothing is known
};

/// What a game makes known of the outcome.
enum class WinClaim : std::uint8_t {
  Silent,
  Remark,  ///< something new on the screen, which may or may not announce a win
  Won,
  NotWon,    ///< it states that the level is not won
  GameOver,  ///< it states that the player has lost
};

/// What a game shows, once it has answered an input. The texts are safe to print.
struct Sight {
  GameState state = GameState::Playing;
  Grid grid;                        ///< of the level's size while Playing
  std::vector<std::string> strays;  ///< what stands in each unknown cell, in reading order
  WinClaim claim = WinClaim::Silent;
  std::string ending;  ///< unless Playing, to follow "the game ": "ended with status 1"
  std::string output;  ///< unless Playing: its last lines, joined by line feeds
  int exit_status = 0;
  Screenshot picture{};  ///< of a game in a window

  /// It is not what was expected, but may have been misread, and so is no ground for a fault.
  bool is_doubtful = false;
};

enum class Pace : std::uint8_t {
  Quick,
  Careful,  ///< a fault is being confirmed: leave the game ample time
};

/// The cells of a level that a game draws alike.
struct Tile {
  std::string name;         ///< as a legend spells it
  Flags read_as = kFloor;   ///< in the game's Sights
  Flags meaning = kFloor;   ///< the same, unless the user has named a kind that Sights do not tell
  std::vector<Cell> cells;  ///< also those under a piece
  bool is_outer_wall = false;
  bool is_named = false;  ///< by the user, so nothing else is assumed of it
};

class ProbedGame;

/// The same game, started at its next level; or why there is none.
struct NextLevel {
  std::unique_ptr<ProbedGame> game;
  std::string why_none;
  bool has_ended = false;     ///< so it has no further level
  bool is_at_a_halt = false;  ///< it shows no new level, whatever was tried
};

/// A game that `probe` can start again and again, and play.
class ProbedGame {
 public:
  virtual ~ProbedGame() = default;

  /// Whether `start` may be handed a level.
  virtual bool takes_levels() const { return false; }

  /// False where it may leave its test for the win unsaid, as in the line protocol.
  virtual bool must_show_wins() const { return true; }

  /// Whether it has Input::Undo, or Input::Restart. The four directions are taken for granted.
  virtual bool has_input(Input input) const = 0;

  /// Starts afresh, with nothing left of earlier play, on `level` or, if that is empty, on the
  /// game's own level, which must be the same each time. An error ends the run.
  virtual Result<Sight> start(const Grid& level, Pace pace) = 0;

  /// `expected` is the Sight that the rules give. It and `may_win` only tell a game without a clear
  /// end to its answers what to wait for.
  virtual Sight play(Input input, const Grid& expected, bool may_win) = 0;

  /// What a person types for it; empty where the game has no keys.
  virtual std::string key_for(Input /*input*/) const { return {}; }

  /// Cells of the game's own level that could not be made out. Play keeps away from them.
  virtual std::vector<Cell> doubtful_cells() const { return {}; }

  /// The looks of its own level, each of which may turn out to have a rule of its own.
  virtual std::vector<Tile> tiles() const { return {}; }

  /// The number of its own level, and the keys that lead there from the first.
  virtual int level_number() const { return 1; }
  virtual std::string keys_to_level() const { return {}; }

  /// A game whose every start plays `win` and goes on. After that, this one is not played again.
  virtual NextLevel next_level(std::span<const Input> /*win*/) {
    return {.why_none = "the line protocol has no command for the next level"};
  }
};

}  // namespace sokoscope::probe
