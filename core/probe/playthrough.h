#pragma once

#include <array>

#include "core/probe/model.h"
#include "core/probe/probe.h"
#include "core/probe/theory.h"

namespace sokoscope::probe {

/// What all playthroughs of one run share.
struct Run {
  ProbedGame& game;
  const Control& control;
  Theory& theory;
  Report report;
  bool is_stopped = false;
  bool is_revised = false;     ///< the theory has changed, which stops the run too
  bool can_restart = true;     ///< the restart key may stand in for a fresh start
  bool shows_wins = false;     ///< the game has plainly answered a win
  bool may_show_wins = false;  ///< it has answered one with something that was not understood
  bool allows_wrapping = true;
  std::array<InputList, 4> wraps;  ///< by direction: moves that led out at the other side
  std::optional<int> move_limit;

  /// False from the first time that it is.
  bool keeps_going();

  /// Stops the run if the theory `has_changed`, and returns that.
  bool revise_if(bool has_changed);

  /// Adds a note, unless it is there already.
  void note(std::string text);
};

/// A move that did not go as it should, but has not been confirmed.
struct Suspicion {
  GameFault fault;
  std::optional<Situation> situation;  ///< of the last move
  Occasion occasion;                   ///< of the last input
  Occasion occasion_before;
  std::shared_ptr<const Trial> trial;
  std::vector<Cell> touched;  ///< the cells that the last move looks at, and those that are wrong
  Square player = 0;          ///< before it
  std::string signature;      ///< the same for faults that have the same cause
  bool is_cause_testable = false;
  bool is_covered = false;  ///< only a goal under a piece is amiss

  bool is(trace::FaultKind kind) const { return fault.kind == name_of(kind); }
};

inline constexpr std::string_view kCrash = "crash";
inline constexpr std::string_view kHang = "hang";

enum class PlayResult : std::uint8_t {
  Passed,
  Over,  ///< rightly, the game cannot be played on
  Faulty,
  Unplayed,
};

/// The game from a fresh start, with each answer held against the rules. The game is started at the
/// first input, and only the playthrough that was started last can go on.
class Playthrough {
 public:
  struct Options {
    bool hands_level = false;
    Pace pace = Pace::Quick;
    bool overlooks_covered_goals = false;
  };

  /// `run` and `level` must outlive it.
  Playthrough(Run& run, const ProbeLevel& level, Options options)
      : run_(run), level_(level), options_(options), model_(level) {}

  PlayResult play(Input input);

  const GameModel& model() const { return model_; }
  const InputList& inputs() const { return inputs_; }

  /// Of the last input.
  const Occasion& occasion() const { return suspicion_.occasion; }

  /// The level is solved, and the game has shown no sign of that.
  bool is_win_unanswered() const { return is_win_unanswered_; }

  /// After Faulty.
  const Suspicion& suspicion() const { return suspicion_; }

 private:
  bool start();
  void note_occasion(Input input);
  PlayResult judge(const Sight& sight);
  PlayResult judge_other_win(bool is_shown);
  PlayResult judge_move_after_win(const Sight& sight);
  PlayResult giving_up(std::string note);
  PlayResult judge_board(const Sight& sight);
  PlayResult judge_claim(const Sight& sight);
  PlayResult judge_ending(const Sight& sight);
  bool has_wrapped(const Grid& shown) const;
  PlayResult suspect(std::string_view kind, trace::Fault fault, const Sight& sight);

  bool may_be_won() const { return level_.may_win(model_.position()); }
  bool is_won() const;

  Run& run_;
  const ProbeLevel& level_;
  Options options_;
  GameModel model_;
  InputList inputs_;
  std::vector<Grid> frames_;         ///< before each input
  std::vector<Situation> undoable_;  ///< the moves that undo would take back
  bool has_restarted_ = false;
  std::shared_ptr<Trial> trial_;
  Grid expected_;
  Screenshot picture_;  ///< before the input
  Suspicion suspicion_;
  bool is_win_unanswered_ = false;
};

/// The first fault that the inputs show from a fresh start.
std::optional<Suspicion> replay(Run& run, const ProbeLevel& level, std::span<const Input> inputs,
                                Playthrough::Options options);

}  // namespace sokoscope::probe
