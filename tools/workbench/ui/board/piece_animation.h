#pragma once

#include "tools/workbench/ui/board/board_picture.h"

namespace sokoscope {

/// Animates the pieces towards the current frame. The game never waits for it, so no key is
/// delayed.
class PieceAnimation {
 public:
  struct Moment {
    int frame = 0;  ///< whose grid to draw
    PieceMotion motion;
    bool is_animated = false;  ///< it follows on from the moment before
  };

  Moment advance(const Ui& ui, float seconds);

 private:
  const void* board_ = nullptr;  ///< tells one game from the next
  double frame_ = 0;
  int bumps_seen_ = 0;
  float bump_left_ = 0;  ///< seconds
};

}  // namespace sokoscope
