#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/image/image.h"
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
  std::optional<int> fault;  ///< the index of a fault that this situation has by itself
};

/// The kind of what may be a fault, or may have been misread.
inline constexpr std::string_view kQuestion = "question";

/// A fault that has come again from a fresh start. The texts are safe to print.
struct GameFault {
  std::string kind;       ///< one of kFaultNames, "crash" or "hang"
  std::string message;    ///< what differed
  std::string situation;  ///< of the last input: "undo after a push off a goal"
  std::string trials;     ///< sentences on where else it showed, and where not
  std::string cause;      ///< empty unless those trials confirm one
  int level = 1;          ///< its number; 0 for one that the game was handed
  std::vector<Cell> cells;
  std::vector<Input> moves;  ///< from a fresh start; never empty
  std::string keys;          ///< to type after the start keys; empty where the game has no keys
  std::vector<Grid> frames;  ///< the start, and the board after each move but the last
  Grid expected;
  Grid actual;                  ///< empty where the game showed no board
  std::string output;           ///< the game's last lines, where it ended, hung or left the level
  Screenshot picture_before{};  ///< of a game in a window, before and after the last move
  Screenshot picture_after{};

  const Grid& before() const { return frames.back(); }

  /// "right: from floor, walk into a wall", or the situation alone for an undo or a restart.
  std::string when() const;
};

struct ProbedLevel {
  int number = 1;
  Grid board;
  std::string keys;  ///< that lead to it after the start keys
};

struct Report {
  Grid board;              ///< the first of `levels`
  std::string keys;        ///< as `--keys` spells them; empty where the game has none
  std::string start_keys;  ///< what gets past its title, with spaces between
  std::string legend;      ///< as Legend::parse takes it
  std::vector<ProbedLevel> levels;
  std::string rules;  ///< that the game was judged by, as Ruleset::with takes them

  // What was not given, but is what the game does.
  std::string assumed_rules;
  std::vector<std::string> assumed_legend;  ///< entries, such as "ice=~"
  std::vector<std::string> unknown_tiles;   ///< looks that fit no known rule, and were avoided

  std::vector<std::string> notes;
  std::vector<SituationResult> situations;  ///< those of one name stand together
  std::vector<GameFault> faults;
  std::vector<GameFault> questions;  ///< of the kind kQuestion
  int starts = 0;
  int inputs = 0;
  bool is_cut_short = false;  ///< it ended before every situation was tried
  bool lacks_levels = false;  ///< one that was asked for was not reached
  bool is_guessed = false;    ///< something that was assumed might also be a fault
  bool may_have_more_levels = false;
  int longest_run = 0;       ///< the most inputs of one playthrough
  bool has_wandered = true;  ///< there was time for all of the random play
};

/// Why a run with no fault is no pass; empty if it is one.
std::string_view why_unproven(const Report& report);

/// The legend's entries that were assumed, as Legend::parse takes them.
std::string assumed_legend_of(const Report& report);

/// Sentences on the tiles that fit no rule; empty if there are none.
std::string unknown_tiles_in_words(const Report& report);

/// What more time would add; empty if nothing.
std::string gain_of_more_time(const Report& report);

/// How long the one long game of the random play is.
inline constexpr int kLongRunInputs = 1'100;

/// The fault as frames for a viewer. The last is the faulty one, or repeats the one before where
/// the game showed no board.
trace::Trace trace_of(const GameFault& fault);

/// The fault as a log that `read_trace` reads.
std::string log_of(const GameFault& fault);

}  // namespace sokoscope::probe
