#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/workbench/replay/comparison.h"

namespace sokoscope {

/// Stepping through frames, which replays and logs have in common: playback, running to a
/// breakpoint, and comparing.
class Viewer {
 public:
  Viewer(BoardState& board, Shell& shell) : board_(board), shell_(shell) {}

  /// Playback stops by itself once anything else moves the cursor or changes the breakpoints.
  bool is_playing() const;
  bool is_seeking_breakpoint() const { return breakpoint_search_.is_running(); }
  void toggle_playback();
  void pause() { playback_.reset(); }

  /// The frames at which a breakpoint, by its index in the set, would stop; null until known.
  const std::vector<int>* stops_of(int breakpoint) const;

  const std::optional<Comparison>& comparison() const { return comparison_; }
  void compare_with_branch(int branch);
  void compare_with_list(std::string name, const MoveList& list);

  /// The session's frame, or further while a longer replay is compared with it; see Comparison.
  int position() const;
  int last_position() const;

  /// Pauses, too.
  void seek(int position);

  bool can_undo() const { return position() > 0; }
  bool can_redo() const { return position() < last_position(); }
  void undo() { seek(position() - 1); }
  void redo() { seek(position() + 1); }
  void dismiss();

  /// Lets `seconds` pass.
  void update(double seconds);

  static ActionsOn<Viewer> actions();

  /// Those that start the viewer if another activity is going on.
  static ActionsOn<Viewer, BoardState> starting_actions();

 protected:
  BoardState& board() const { return board_; }
  Shell& shell() const { return shell_; }

 private:
  struct Playback {
    int revision = 0;  ///< that playback has left the session with
    int breakpoints_revision = 0;
    double frames_due = 0.5;
    std::optional<replay::BreakHit> stop;  ///< where it will end
  };
  using OnHit = std::function<void(std::optional<replay::BreakHit>)>;

  void move_to(int position);
  void step_by_push(int step);
  void advance_playback(double seconds);
  void find_breakpoint(replay::Heading heading, const OnHit& then);
  void run_until_breakpoint(replay::Heading heading);
  void stop_at(replay::BreakHit hit);
  std::pair<int, int> stops_key() const;
  void find_stops();
  void compare_with_level(std::string name, const Level& level);
  void compare_with_file(const std::filesystem::path& path);
  void ask_to_compare();

  BoardState& board_;
  Shell& shell_;
  std::optional<Playback> playback_;
  Job breakpoint_search_;
  std::map<int, std::vector<int>> stops_;
  std::pair<int, int> stops_key_;  ///< the revisions of the frames and of the breakpoints
  Job stops_search_;
  std::optional<Comparison> comparison_;
  int past_end_ = 0;            ///< how far the position is past the session's last frame
  int past_end_revision_ = -1;  ///< of the session, for which that holds
};

}  // namespace sokoscope
