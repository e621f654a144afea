#pragma once

#include "tools/workbench/ui/board/board_view.h"

namespace sokoscope {

/// The middle of the window: modes, board, headline, messages and toolbar.
class BoardPanel {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  BoardView board_;
};

}  // namespace sokoscope
