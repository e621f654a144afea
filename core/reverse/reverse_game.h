#pragma once

#include <optional>
#include <vector>

#include "core/model/level.h"
#include "core/model/line.h"

namespace sokoscope {

/// A level played from its end: the boxes start on the goals, and the player pulls them. Until the
/// first pull the player may jump anywhere, since a solution may end anywhere.
class ReverseGame {
 public:
  /// Fails unless the level has one player, a goal, and a cell to stand on beside the boxes.
  static Result<ReverseGame> start(const Grid& level);

  /// A stored list for reverse mode, as the SOK format spells it: a capital is a pull, and the
  /// moves in `[]` are a jump. The cursor is at its `*`, or else at its start. Fails at the first
  /// move that cannot be made.
  static Result<ReverseGame> of_list(const Grid& level, const MoveList& list);

  const Grid& level() const { return level_; }
  Grid grid() const { return board_.grid_of(position_); }
  Cell player() const { return board_.cell_of(position_.player); }

  int frame() const { return frame_; }
  int last_frame() const { return static_cast<int>(steps_.size()); }
  int pulls() const { return pulls_; }  ///< up to the cursor
  void seek(int frame);

  // Each of these drops the steps after the cursor, or is false and changes nothing.

  /// With `pulls`, takes along a box that is right behind the player.
  bool move(Direction direction, bool pulls);

  /// One step, to a cell that the player can jump or walk to.
  bool go_to(Cell cell);

  /// The moves that solve `grid()`. None before the first pull, or where a stored list has jumped
  /// to a place that the player cannot walk back from.
  std::optional<Moves> solution() const;

  struct Meeting {
    Moves solution;  ///< of the level, from its start
    int frame = 0;   ///< at which the forward game ends in it
  };

  /// Where the first `frames` of a forward game on this level, and the steps up to the cursor, pass
  /// through one position.
  std::optional<Meeting> meeting(const Line& forward, int frames) const;

 private:
  struct Step {
    Square from = 0;  ///< of the player
    Square to = 0;
    bool pulls = false;

    Square box() const { return from - (to - from); }
  };

  explicit ReverseGame(const Grid& level);
  bool is_free(Square square) const {
    return !board_.is_wall(square) && !position_.boxes.contains(square);
  }
  void append(Step step);

  /// The moves from `position` that take back the pulls among the first `frames` steps.
  std::optional<Moves> pushes_back(const Position& position, int frames) const;

  Grid level_;
  Board board_;
  SquareSet area_;
  Position position_;
  std::vector<Step> steps_;
  int frame_ = 0;
  int pulls_ = 0;
};

}  // namespace sokoscope
