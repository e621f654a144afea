#pragma once

#include "core/pixels/meanings.h"

namespace sokoscope::pixels {

/// Reads the board off later pictures. A look that it has not met, such as the player seen from
/// another side, is taken for what the rules expect there, unless other cells speak against that.
class PictureReader {
 public:
  struct Reading {
    Grid grid;                    ///< empty where the picture does not show this board
    std::vector<Cell> new_looks;  ///< among the cells that the move concerns
    bool is_doubtful = false;     ///< it differs from what was expected, but may be misread
  };

  PictureReader(LookBook looks, PicturedLevel level);

  const PicturedLevel& level() const { return level_; }

  /// The board as it was last accepted.
  const Grid& last() const { return last_; }

  /// Takes the level's start for the last board.
  void reset();

  /// `concerned` are the cells that the move may change.
  Reading read(const Screenshot& picture, const Grid& expected, const std::set<Cell>& concerned);

  /// Makes it the last board. The picture must be at rest, as its new pieces are learned.
  void accept(const Screenshot& picture, const Reading& reading);

  bool is_as_last(const Screenshot& picture, Cell cell);
  PixelArea area_of(Cell cell) const;

 private:
  LookId look_at(const Screenshot& picture, Cell cell);
  bool is_unsure(const Grid& grid, const Grid& expected, const std::set<Cell>& concerned) const;

  LookBook looks_;
  PicturedLevel level_;
  Grid last_;
  std::map<Cell, LookId> last_looks_;
  std::set<Cell> unseen_;  ///< what lies under their first boxes
};

}  // namespace sokoscope::pixels
