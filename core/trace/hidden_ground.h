#pragma once

#include <vector>

#include "core/trace/options.h"

namespace sokoscope::trace {

/// What the frames of one level do not show: the ground under a box or the player, and an open door
/// that is drawn as floor. It is known from when the cell was first seen bare.
class HiddenGround {
 public:
  explicit HiddenGround(const TraceOptions& options);

  void forget() { ground_ = {}; }
  void learn(const Grid& shown);

  /// `grid` with all that is known to be hidden in it.
  Grid completed(Grid grid) const;

  /// Whether a piece has stood on some cell from the start.
  bool has_unseen_cell() const { return ground_.count(kUnknown) > 0; }

  /// Each is this with one more of the legend's kinds on one such cell.
  std::vector<HiddenGround> guesses() const;
  bool has_guesses() const { return !kinds_.empty() && has_unseen_cell(); }

  /// After a fault, checking goes on from the goals that the game shows in those cells.
  void take_goals(const Grid& shown, const std::vector<Cell>& cells);

 private:
  Flags hidden_ = kFloor;     ///< what a piece can hide
  std::vector<Flags> kinds_;  ///< the legend's kinds of ground that bear on a move
  Grid ground_;               ///< with kUnknown where the cell has not been seen bare
};

/// Whether a game may show `expected` as `actual`: a box on a goal need not show its label.
bool may_look_like(const Grid& expected, const Grid& actual);

}  // namespace sokoscope::trace
