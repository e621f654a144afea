#pragma once

#include "core/replay/losing_move.h"
#include "tools/workbench/replay/viewer.h"

namespace sokoscope {

/// Stepping through a game, while the solver looks for the move that lost it.
class ReplayActivity : public Viewer {
 public:
  using Viewer::Viewer;

  /// What is proven of the session's frames so far; null where they have yet to be looked at.
  const replay::LosingMove* losing_move() const;
  bool is_analysing() const { return analysis_.is_running(); }
  void cancel_analysis() const { analysis_.cancel(); }

  void update(double seconds);

  static ActionsOn<ReplayActivity> actions();

 private:
  bool is_lost() const { return losing_move() != nullptr && losing_move()->first_lost; }
  bool could_have_won() const { return is_lost() && losing_move_.last_winnable; }
  void go_to_losing_move() { board().session().seek(*losing_move_.first_lost); }

  /// Branches off the line that wins from the last frame known to be winnable.
  void show_winning_line();

  Job analysis_;
  replay::LosingMove losing_move_;
  int analysed_revision_ = -1;  ///< of the session's frames
};

}  // namespace sokoscope
