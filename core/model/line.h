#pragma once

#include <memory>
#include <string>

#include "core/model/frames.h"
#include "core/model/rules.h"

namespace sokoscope {

/// One sequence of legal moves from a start, with a checkpoint now and then so that any frame is
/// near. A list that holds an illegal move keeps it, and all that follows, as an unplayed tail.
class Line final : public Frames {
 public:
  Line(std::shared_ptr<const Board> board, Position start, std::span<const Direction> moves = {});

  const Board& board() const { return *board_; }
  const Position& start() const { return checkpoints_.front(); }
  const Position& end() const { return end_; }
  Position position_at(int frame) const;
  bool ends_solved() const { return !illegal_ && is_solved(*board_, end_); }

  /// The legal moves: `moves()[N - 1]` leads to frame N.
  const Moves& moves() const { return moves_; }
  bool is_push(int frame) const { return is_push_[frame - 1]; }
  const std::optional<IllegalMove>& illegal() const { return illegal_; }
  const Moves& unplayed() const { return unplayed_; }  ///< starts with the illegal move

  /// All moves, pushes in capitals, the unplayed tail included.
  std::string lurd() const;

  /// Adds a move at the end. A blocked move changes nothing; a legal one drops the unplayed tail.
  StepResult append(Direction direction);

  /// Drops all that follows `frame`.
  void truncate(int frame);

  int last_frame() const override { return static_cast<int>(moves_.size()); }
  Grid grid_at(int frame) const override { return board_->grid_of(position_at(frame)); }
  Transition transition_at(int frame) const override;
  std::vector<CellChange> changes_at(int frame) const override;
  std::span<const int> push_frames() const override { return push_frames_; }

 private:
  /// Kept where a push cannot be worked out from the player's squares, as a classic one can.
  struct Push {
    StepOutcome outcome;
    std::vector<CellChange> changes;
  };

  Push push_ahead(const StepOutcome& outcome) const;

  std::shared_ptr<const Board> board_;
  int checkpoint_interval_;
  std::vector<Position> checkpoints_;
  Position end_;
  Moves moves_;
  std::vector<bool> is_push_;
  std::vector<Square> players_;  ///< by frame
  std::vector<int> push_frames_;
  std::vector<Push> pushes_;  ///< as `push_frames_`; none on a classic board
  std::optional<IllegalMove> illegal_;
  Moves unplayed_;
};

}  // namespace sokoscope
