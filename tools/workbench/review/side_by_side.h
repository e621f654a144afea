#pragma once

#include <string>
#include <vector>

#include "tools/workbench/board/session.h"
#include "tools/workbench/shell/shell.h"

namespace sokoscope {

/// Two boards in a dialog, each with a solution to watch, and each playable from any frame. Nothing
/// that is played here is kept.
class SideBySide {
 public:
  struct Side {
    std::string caption;
    Grid grid;
    Moves solution;  ///< empty where none is known
    std::vector<Cell> marked;
    Session game{};
  };

  explicit SideBySide(Shell& shell) : shell_(shell) {}

  /// `answers` are what can be done about it.
  void open(Question about, Side left, Side right);

  const Question& about() const { return about_; }
  const std::vector<Side>& sides() const { return sides_; }

  /// The side that the keys go to.
  int focus() const { return focus_; }
  void set_focus(int side) { focus_ = side; }

  void move(Direction direction);
  void seek(int side, int frame);

  /// Back to the start of its solution.
  void restart(int side);

  /// Both sides run through their moves at once, from the start if both are at their end.
  bool is_playing() const { return is_playing_; }
  void toggle_playing();

  void update(double seconds);

 private:
  bool is_at_end() const;

  Shell& shell_;
  Question about_;
  std::vector<Side> sides_;
  int focus_ = 0;
  bool is_playing_ = false;
  double frames_due_ = 0;
};

}  // namespace sokoscope
