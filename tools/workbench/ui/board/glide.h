#pragma once

#include "tools/workbench/ui/board/board_picture.h"

namespace sokoscope {

/// The picture chases the game and never the other way round, so no key waits for an animation.
class Glide {
 public:
  struct Moment {
    int frame = 0;  ///< whose grid to draw
    PieceMotion motion;
  };

  Moment advance(const Ui& ui, float seconds);

 private:
  const Board* board_ = nullptr;  ///< tells one game from the next
  double frame_ = 0;
  int bumps_seen_ = 0;
  float bump_left_ = 0;  ///< seconds
};

}  // namespace sokoscope
