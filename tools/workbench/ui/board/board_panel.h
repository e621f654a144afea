#pragma once

#include "tools/workbench/ui/board/board_view.h"
#include "tools/workbench/ui/board/design_strip.h"
#include "tools/workbench/ui/board/reverse_view.h"
#include "tools/workbench/ui/debug/debug_view.h"
#include "tools/workbench/ui/map/map_view.h"
#include "tools/workbench/ui/pack/pack_view.h"

namespace sokoscope {

/// The middle of the window: modes, board, headline, messages and toolbar.
class BoardPanel {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  BoardView board_;
  PackView pack_;
  MapView map_;
  DebugView debug_;
  DesignStrip design_;
  ReverseView reverse_;
};

}  // namespace sokoscope
