#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/trace/trace.h"

namespace sokoscope::probe {

enum class Coverage : std::uint8_t {
  Reached,
  Impossible,   ///< proven: the level does not allow it
  BehindFault,  ///< every way to it that was found leads through a fault
  NotFound,     ///< the search, or the time, ran out
  NoKey,        ///< the game has no undo or restart, or its key was not given
};

struct SituationResult {
  std::string name;  ///< "on floor, box against wall", "undo a push"
  std::optional<Direction> direction;
  Coverage coverage = Coverage::NotFound;
  std::optional<int> fault;  ///< the index of a fault that showed here
};

/// A fault that has come again from a fresh start. The texts are safe to print.
struct GameFault {
  std::string kind;  ///< one of kFaultNames, "crash" or "hang"
  std::string message;
  std::string cause;
  std::vector<Cell> cells;
  std::vector<Input> moves;  ///< from a fresh start; never empty
  std::string keys;          ///< to type for them; empty where the game has no keys
  std::vector<Grid> frames;  ///< the start, and the board after each move but the last
  Grid expected;
  Grid actual;         ///< empty where the game showed no board
  std::string output;  ///< the game's last lines, where it ended, hung or left the level

  const Grid& before() const { return frames.back(); }
};

struct Report {
  Grid board;              ///< the game's own level
  std::string keys;        ///< as `--keys` spells them; empty where the game has none
  std::string start_keys;  ///< what gets past its title, with spaces between
  std::string legend;      ///< as Legend::parse takes it
  std::vector<std::string> notes;
  std::vector<SituationResult> situations;  ///< those of one name stand together
  std::vector<GameFault> faults;
  int starts = 0;
  int inputs = 0;
  bool is_cut_short = false;  ///< it ended before every situation was tried
};

/// The fault as frames for a viewer. The last is the faulty one, or repeats the one before where
/// the game showed no board.
trace::Trace trace_of(const GameFault& fault);

/// The fault as a log that `read_trace` reads.
std::string log_of(const GameFault& fault);

}  // namespace sokoscope::probe
