#pragma once

#include <unordered_map>

#include "core/debug/trace/frame_cutter.h"
#include "core/debug/trace/game_history.h"
#include "core/debug/trace/trace.h"

namespace sokoscope {

/// Holds each frame against the one before it, and builds the Trace.
class TraceChecker {
 public:
  explicit TraceChecker(const TraceOptions& options)
      : hides_goals_(options.hidden_goals), undo_limit_(options.undo_limit) {}

  /// What the log says, in its order.
  void take_move(Input input);
  void take_level(std::string_view name);
  void take_won(bool is_won, int line);
  void take_frame(LoggedFrame frame);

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
  void start_level(LoggedFrame frame);
  void continue_level(LoggedFrame frame);
  Expectation expect(const Grid& before, const Grid& actual) const;
  Expectation expect_any(const Grid& before, const Grid& actual) const;
  void follow(const Expectation& expectation, const Grid& before, const Grid& actual);
  void report(Fault fault, const LoggedFrame& frame);

  void learn_goals(const Grid& shown);
  Grid with_goals(Grid grid) const;
  Grid grid_at(int frame) const { return with_goals(trace_.grid_at(frame)); }

  bool hides_goals_;
  std::optional<int> undo_limit_;
  Trace trace_;
  std::vector<Input> inputs_;  ///< since the last frame
  std::optional<std::string> next_level_;
  std::optional<std::string> level_of_last_frame_;
  bool believes_won_ = false;
  bool has_noted_status_line_ = false;

  GameHistory history_{0, std::nullopt};
  std::unordered_map<std::size_t, GameHistory::State> seen_;  ///< by the places of the pieces

  /// With hidden goals: kGoal or kFloor for each cell as it was first seen bare, else kUnknown.
  Grid ground_;
};

}  // namespace sokoscope
