#pragma once

#include <span>
#include <tuple>

#include "core/replay/losing_move.h"
#include "core/replay/push_curve.h"
#include "core/replay/rated_pushes.h"
#include "tools/workbench/replay/viewer.h"

namespace sokoscope {

/// Stepping through a game, while the solver looks for the move that lost it, for the pushes that
/// each frame still needs, and for what each possible push would lead to.
class ReplayActivity : public Viewer {
 public:
  using Viewer::Viewer;

  /// What is proven of the session's frames so far; null where they have yet to be looked at.
  const replay::LosingMove* losing_move() const;
  bool is_analysing() const { return analysis_.is_running(); }
  void cancel_analysis() const;

  /// The session has moves, and the solver may judge them.
  bool is_charted() const;
  bool is_charting() const { return charting_.is_running(); }

  /// Empty where nothing is known yet.
  const replay::PushCurve& curve() const;

  /// By the curve, the losing move, and a search from each frame that the user has stopped at.
  replay::PushesNeeded pushes_needed(int frame) const;

  /// Of the frame on the board, while their overlay is on.
  std::span<const replay::RatedPush> rated_pushes() const;

  /// Walks to one of those and makes it, in a branch of its own.
  void try_push(const replay::RatedPush& push);

  void update(double seconds);

  static ActionsOn<ReplayActivity> actions();

 private:
  /// The frames' revision, the frame's stage, and whether that is known to be lost.
  using RatingKey = std::tuple<int, int, bool>;

  bool is_lost() const { return losing_move() != nullptr && losing_move()->first_lost; }
  bool could_have_won() const { return is_lost() && losing_move_.last_winnable; }
  void go_to_losing_move() { board().session().seek(*losing_move_.first_lost); }

  /// Branches off the line that wins from the last frame known to be winnable.
  void show_winning_line();

  bool can_judge() const;
  void analyse();
  int stage_of(int frame) const;
  void count_here();

  /// None where no pushes are to be shown.
  std::optional<RatingKey> rating_key() const;
  void rate_pushes();

  Job analysis_;
  Job charting_;
  Job counting_;
  Job rating_;
  replay::LosingMove losing_move_;
  replay::PushCurve curve_;
  std::map<int, replay::PushesNeeded> counted_;  ///< by stage
  int counting_stage_ = -1;
  int analysed_revision_ = -1;  ///< of the session's frames
  std::vector<replay::RatedPush> rated_pushes_;
  std::optional<RatingKey> rated_key_;
};

}  // namespace sokoscope
