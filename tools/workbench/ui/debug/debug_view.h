#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/debug/window_view.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The run of Debug a Game: its progress, the game's screen, the situations and the faults.
class DebugView {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  GameWindowView window_;
  RowList situations_;
  RowList faults_;
};

}  // namespace sokoscope
