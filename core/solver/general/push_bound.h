#pragma once

#include <optional>
#include <vector>

#include "core/analysis/box_paths.h"
#include "core/analysis/packed_game.h"
#include "core/solver/features/assignment.h"

namespace sokoscope {

/// A lower bound on the pushes that a position still needs, under all mechanics.
///
/// It is the cheapest Assignment of boxes to what a win does with them, by BoxPaths. There is a
/// place for each goal, and a discard for each box that a win can leave aside or in a hole. Where
/// places may stay empty, blanks that fit anywhere make up the number of boxes.
class PushBound {
 public:
  struct Measure {
    int least = kNoWay;  ///< the bound; kNoWay where no win is possible
    int steps = 0;       ///< the same, were each box of a chain pushed by itself
  };

  /// `game` and `budget` must outlive this. For the fewest pushes, one push lowers the bound by one
  /// at most, which that search relies on. Otherwise it also rules out the goals for which the
  /// player could not get round a lone box; that holds under all but chains.
  PushBound(const PackedGame& game, Objective objective, Budget& budget);

  const BoxPaths& paths() const { return paths_; }
  Measure of(PackedBoxes boxes);

  /// A quick guess at how the steps change when the box on `from` becomes `pushed`: -1, 0 or 1.
  int guess_change(PackedBoxes before, Square from, int pushed) const;

 private:
  void make_assignment(int places, const std::optional<LoneBox>& lone_box);
  int steps_by_assignment();
  int steps_by_nearest_goals();
  int to_nearest_end(LabelledBox box) const;
  int row_of(LabelledBox box) const { return first_row_[box.label] + box.square; }

  const Board& board_;
  Budget& budget_;
  BoxPaths paths_;
  int box_count_;
  int goal_count_;
  int discards_ = 0;
  int blanks_ = 0;

  /// The rows of the costs: each label on each square, then discarded boxes, then blanks.
  std::array<int, kLastLabel + 1> first_row_{};
  int first_discarded_ = 0;
  std::optional<Assignment> assignment_;  ///< none on a level that is too large for it

  // Of the current arrangement.
  std::vector<LabelledBox> boxes_;
  std::vector<LabelledBox> stuck_;  ///< frozen off their goals
  std::vector<int> values_;
};

}  // namespace sokoscope
