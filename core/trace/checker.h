#pragma once

#include <unordered_map>

#include "core/trace/frame_cutter.h"
#include "core/trace/game_history.h"
#include "core/trace/hidden_ground.h"
#include "core/trace/trace.h"

namespace sokoscope::trace {

/// Holds each frame against the one before it, and builds the Trace.
class TraceChecker {
 public:
  explicit TraceChecker(const TraceOptions& options)
      : hides_goals_(options.hidden_goals), undo_limit_(options.undo_limit), ground_(options) {}

  /// What the log says, in its order. A move `may_be_a_key` if it is the `d` of WASD too.
  void take_move(Input input, bool may_be_a_key = false);
  void take_level(std::string_view name);
  void take_won(bool is_won, int line);
  void take_frame(LoggedFrame frame);

  /// A frame is missing here, so the next one may be any number of moves on.
  void take_gap(UncheckedKind why, int line);

  Trace& trace() { return trace_; }
  const Trace& trace() const { return trace_; }

 private:
  /// What the rules make of the frame before.
  struct Expectation {
    Input input = Input::Unknown;
    Grid grid;  ///< empty where the frame before cannot be played
    bool is_met = false;
    std::optional<GameHistory::State> state;  ///< that an undo or a redo leads to
  };

  bool starts_afresh(const Grid& grid);
  bool may_have_won(bool may_skip_a_frame) const;
  bool is_other_level(const Grid& before, const Grid& actual) const;
  bool take_other_level(const Grid& before, const Expectation& expectation, LoggedFrame& frame);
  bool is_beyond_judging(const Expectation& expectation, const Grid& before,
                         const LoggedFrame& frame);
  void note_coverage();
  void forget_level(const LoggedFrame& first);
  void start_level(LoggedFrame frame);
  void continue_level(LoggedFrame frame);
  Expectation expect(const Grid& before, const Grid& actual) const;
  Expectation expect_any(const Grid& before, const Grid& actual) const;
  void follow(const Expectation& expectation, const Grid& before, const Grid& actual);
  void advise(Fault& fault, Input logged, const Grid& before, const Grid& actual) const;
  void report(Fault fault, const LoggedFrame& frame);

  void guess_ground(const Grid& shown);
  bool is_win_open(const Grid& grid) const;
  Grid widened(Grid grid) const;
  Grid grid_at(int frame) const { return ground_.completed(widened(trace_.grid_at(frame))); }

  bool hides_goals_;
  std::optional<int> undo_limit_;
  Trace trace_;
  std::vector<Input> inputs_;  ///< since the last frame
  std::optional<std::string> next_level_;
  std::optional<std::string> level_of_last_frame_;
  bool says_won_ = false;
  bool has_noted_status_line_ = false;
  bool has_move_lines_ = false;
  bool may_be_keys_ = true;  ///< every move so far is a `d`
  bool has_changed_ = false;
  bool is_after_gap_ = false;
  bool has_gap_in_level_ = false;

  /// The first and last column in which anything but floor has been seen, in this level.
  int first_used_column_ = 0;
  int last_used_column_ = 0;

  /// Of a board with blank sides, which grows as pieces move into columns that were not printed.
  int width_ = 0;

  GameHistory history_{0, std::nullopt};
  std::unordered_map<std::size_t, GameHistory::State> seen_;  ///< by the places of the pieces

  HiddenGround ground_;
};

}  // namespace sokoscope::trace
