#pragma once

#include <optional>
#include <string>
#include <vector>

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
};

enum class Pace : std::uint8_t {
  Quick,
  Careful,  ///< a fault is being confirmed: leave the game ample time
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

  /// `expected` is what the rules give. It only tells a game without a clear end to its answers
  /// that there is no need to wait for more.
  virtual Sight play(Input input, const Grid& expected) = 0;

  /// What a person types for it; empty where the game has no keys.
  virtual std::string key_for(Input /*input*/) const { return {}; }

  /// Cells of the game's own level that could not be made out. Play keeps away from them.
  virtual std::vector<Cell> doubtful_cells() const { return {}; }
};

}  // namespace sokoscope::probe
