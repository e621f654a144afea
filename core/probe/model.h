#pragma once

#include <span>
#include <vector>

#include "core/model/rules.h"
#include "core/probe/game.h"
#include "core/probe/report.h"
#include "core/probe/situation.h"
#include "core/trace/trace.h"

namespace sokoscope::probe {

using InputList = std::vector<Input>;

InputList inputs_of(std::span<const Direction> moves);
InputList joined(InputList first, std::span<const Input> second);

/// A level that a game is played on.
class ProbeLevel {
 public:
  /// `drawn` is the level as the game's Sights have it, with one player. The `tiles` say what its
  /// cells really are.
  explicit ProbeLevel(const Grid& drawn, const std::vector<Cell>& doubtful = {},
                      const std::vector<Tile>& tiles = {});

  const Grid& grid() const { return grid_; }
  const Board& board() const { return board_; }
  const Position& start() const { return start_; }
  int box_count() const { return box_count_; }
  int goal_count() const { return goal_count_; }

  /// Floor, Goal, Wall or Edge.
  Ahead ground(Square square) const { return ground_[square]; }

  Situation situation(const Position& position, Direction direction) const;

  /// The Sight of a right game in that position. It has no rules and no labels.
  Grid drawn(const Position& position) const;

  /// What a Sight means, where a right game would be in that position. What it cannot show, such
  /// as the ice under a box, is taken to be right.
  Grid understood(const Grid& shown, const Position& position) const;

  bool has_doubts() const { return doubtful_.size() > 0; }

  /// Whether the move looks at a cell that could not be made out.
  bool is_doubtful(const Position& position, const Situation& situation) const;

  /// The squares that the move looks at, from the one next to the player on.
  std::vector<Square> squares_ahead(const Position& position, Direction direction) const;

  /// Whether a game may see a win. Where boxes and goals differ in number and no rule for that is
  /// given, games differ in what they ask for.
  bool may_win(const Position& position) const;

  /// The same for a classic board, by the number of boxes on goals.
  bool may_win_with(int placed) const;
  int placed(const Position& position) const { return count_boxes(board_, position).placed; }

  /// False where the counts of boxes and goals alone rule out a win.
  bool is_winnable() const { return !board_.is_classic() || box_count_ == goal_count_; }

  /// True only if it is proven that the position cannot be won.
  bool is_lost(const Position& position) const;

 private:
  Special special_of(const Position& position, Direction direction) const;
  Flags drawn_at(Square square, const Position& position) const;
  Flags understood_at(Square square, Flags shown, const Position& position) const;

  Grid grid_;
  Board board_;
  Position start_;
  int box_count_;
  int goal_count_;
  std::vector<Ahead> ground_;
  std::vector<Flags> drawn_ground_;  ///< by square: what a Sight has there when it is bare
  SquareSet doubtful_;
};

/// What a right game holds: the position, and what undo brings back.
class GameModel {
 public:
  /// `level` must outlive the model.
  explicit GameModel(const ProbeLevel& level) : level_(&level), position_(level.start()) {}

  const Position& position() const { return position_; }
  Situation situation(Direction direction) const { return level_->situation(position_, direction); }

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
