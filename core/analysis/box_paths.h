#pragma once

#include <memory_resource>
#include <span>
#include <vector>

#include "core/analysis/lone_box.h"

namespace sokoscope {

/// Where a box might go under any rules, in the positions that play can reach from a start. Every
/// doubt is settled for the box: a door that has a plate is open, a hole may have been filled, and
/// another box may end a slide anywhere or pass a push on. So distances are lower bounds, and what
/// cannot be done here cannot be done in play. It holds under all mechanics.
class BoxPaths {
 public:
  /// `board`, and `area` of the start's player, must outlive this.
  BoxPaths(const Board& board, const Position& start, const Layout& area,
           std::pmr::memory_resource* memory = std::pmr::get_default_resource());

  /// Those that the start's boxes have, ascending. The functions below take no others.
  std::span<const Label> labels() const { return labels_; }

  /// By square, the fewest pushes that move a box from there to a target, or kNoWay.
  std::pmr::vector<int> distances(std::span<const Square> targets) const;

  /// The same to a goal of its label.
  int to_goal(LabelledBox box) const { return to_goal_[box.label][box.square]; }

  /// The same to where a win can do without it: in a hole, or for a spare box anywhere.
  int to_discard(LabelledBox box) const {
    if (may_stay(box.label)) return 0;
    return may_vanish(box.label) && !to_hole_.empty() ? to_hole_[box.square] : kNoWay;
  }

  /// Whether a box of this label may be off the goals in a win, and whether it may be gone.
  bool may_stay(Label label) const { return win_ == WinRule::AllGoals && surplus_[label] > 0; }
  bool may_vanish(Label label) const { return win_ == WinRule::AllBoxes || surplus_[label] > 0; }

  /// No position with this box can be won.
  bool is_dead(LabelledBox box) const {
    return to_goal(box) == kNoWay && to_discard(box) == kNoWay;
  }

  /// Whether that holds for every box that might come onto the square.
  bool is_dead_for_all(Square square) const;

  /// Those of a position's boxes that no winning line moves, in no order. As in Freeze, none of
  /// them can be the first to move. Valid until the next call.
  std::span<const LabelledBox> frozen_among(std::span<const LabelledBox> boxes);

 private:
  void survey(const Position& start);
  void find_pushes(Square player);
  bool can_move(LabelledBox box, int direction) const;
  bool can_stop(Square square, int offset) const;

  const Board& board_;
  const Layout& area_;
  std::pmr::memory_resource* memory_;
  WinRule win_;
  int box_count_;
  std::vector<Label> labels_;
  std::array<int, kLastLabel + 1> surplus_{};  ///< by label: boxes less goals

  /// By square. A door that nothing opens is a wall here, and only a hole that must stay open is a
  /// hole. kMark is a box that is taken to be frozen.
  std::pmr::vector<Flags> ground_;
  std::pmr::vector<std::uint8_t> pushes_;  ///< by square: a bit for each way that a box may leave
  std::pmr::vector<std::pmr::vector<int>> to_goal_;
  std::pmr::vector<int> to_hole_;
  std::vector<LabelledBox> frozen_;
};

}  // namespace sokoscope
