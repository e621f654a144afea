#pragma once

#include "tools/workbench/ui/board/board_picture.h"
#include "tools/workbench/ui/board/camera.h"

namespace sokoscope {

/// The reverse game with its controls, in the place of the board.
class ReverseView {
 public:
  void draw(const Ui& ui, const ReverseGame& game, Rect rect);

 private:
  Camera camera_;
  BoardPicture picture_;
};

}  // namespace sokoscope
