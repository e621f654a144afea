#pragma once

#include <span>
#include <vector>

#include "core/model/rules.h"
#include "core/probe/situation.h"
#include "core/trace/trace.h"

namespace sokoscope::probe {

using InputList = std::vector<Input>;

InputList inputs_of(std::span<const Direction> moves);
InputList joined(InputList first, std::span<const Input> second);

/// A level that a game is played on.
class ProbeLevel {
 public:
  /// The grid must have one player.
  explicit ProbeLevel(const Grid& grid, const std::vector<Cell>& doubtful = {});

  const Grid& grid() const { return grid_; }
  const Board& board() const { return board_; }
  const Position& start() const { return start_; }
  int box_count() const { return box_count_; }
  int goal_count() const { return goal_count_; }

  /// Floor, Goal, Wall or Edge.
  Ahead ground(Square square) const { return ground_[square]; }

  Situation situation(const SquareSet& boxes, Square player, Direction direction) const;

  /// Whether the move looks at a cell that could not be made out.
  bool is_doubtful(Square player, const Situation& situation) const;

  /// Whether a game may see a win with so many boxes on goals. Where boxes and goals differ in
  /// number, games differ in what they ask for.
  bool may_win_with(int placed) const { return may_be_win({box_count_, goal_count_, placed}); }
  int placed(const SquareSet& boxes) const;

  /// True only if it is proven that the position cannot be won.
  bool is_lost(const Position& position) const;

 private:
  Grid grid_;
  Board board_;
  Position start_;
  int box_count_;
  int goal_count_;
  std::vector<Ahead> ground_;
  SquareSet doubtful_;
};

/// What a right game holds: the position, and what undo brings back.
class GameModel {
 public:
  /// `level` must outlive the model.
  explicit GameModel(const ProbeLevel& level) : level_(&level), position_(level.start()) {}

  const Position& position() const { return position_; }
  Situation situation(Direction direction) const {
    return level_->situation(position_.boxes, position_.player, direction);
  }

  /// A blocked move enters no history, and a restart empties it.
  void apply(Input input);

  /// Whether a game may answer an undo from here with `shown`, though the rules have it otherwise:
  /// its history may be capped, or may take a restart back. If so, the model follows it.
  bool follow_other_undo(const Grid& shown);

  /// How many moves have been taken back from the furthest that play got.
  int undone() const { return furthest_ - static_cast<int>(past_.size()); }

 private:
  const ProbeLevel* level_;
  Position position_;
  std::vector<Position> past_;
  std::vector<Position> before_restart_;
  int furthest_ = 0;
};

/// One input of a list, by the rules.
struct ModelStep {
  Position before;
  std::optional<Situation> situation;  ///< none for an undo or a restart
};

std::vector<ModelStep> steps_of(const ProbeLevel& level, std::span<const Input> inputs);
Position position_after(const ProbeLevel& level, std::span<const Input> inputs);

}  // namespace sokoscope::probe
