#pragma once

#include <optional>
#include <vector>

namespace sokoscope::trace {

/// The undo history that a correct game would have in one level, as frames of its trace.
class GameHistory {
 public:
  /// Names a state for as long as the history lives.
  using State = int;

  GameHistory(int first_frame, std::optional<int> undo_limit);

  State current() const { return current_; }
  int frame_of(State state) const { return states_[state].frame; }
  int first_frame() const { return frame_of(0); }
  bool has_pushed() const { return states_[current_].has_pushed; }

  /// Where an undo or a redo may lead, the usual outcome first. Games differ in whether a restart
  /// empties the history, so there are two after one.
  std::vector<State> undo_targets() const;
  std::vector<State> redo_targets() const;

  /// How many moves the game has taken back from the furthest that it got: the cap that its history
  /// would have, if it could take back no more.
  int undone() const { return furthest_ - states_[current_].depth; }

  void move(int frame, bool is_push);
  void restart(int frame);
  void go_to(State state);

  /// The game shows `frame` where it should show the current state.
  void amend(int frame) { states_[current_].frame = frame; }

 private:
  struct Node {
    int frame = 0;
    int depth = 0;
    State before = -1;
    State redo = -1;
    bool has_pushed = false;
    bool is_restart = false;
  };

  void add(Node node);

  std::vector<Node> states_;
  std::optional<int> undo_limit_;
  State current_ = 0;
  State last_start_ = 0;
  State start_before_ = 0;
  int furthest_ = 0;  ///< the greatest depth since the last restart
};

}  // namespace sokoscope::trace
