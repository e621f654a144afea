#pragma once

#include "tools/workbench/ui/board/board_panel.h"
#include "tools/workbench/ui/panels/cell_inspector.h"
#include "tools/workbench/ui/panels/grid_inspector.h"
#include "tools/workbench/ui/panels/level_list.h"
#include "tools/workbench/ui/panels/replay_list.h"

namespace sokoscope {

/// Tiles the window with the panels, with splitters between them.
class PanelLayout {
 public:
  void draw(const Ui& ui, Rect window);

 private:
  void draw_browser(const Ui& ui, Rect rect);
  void draw_inspector(const Ui& ui, Rect rect);
  void draw_stack(const Ui& ui, Rect rect);
  void draw_output(const Ui& ui, Rect rect);

  // Shares of the window's width or height.
  float browser_share_ = 0.19F;
  float inspector_share_ = 0.245F;
  float grid_share_ = 0.47F;
  float output_share_ = 0.215F;

  BoardPanel board_;
  LevelList levels_;
  ReplayList replays_;
  GridInspector grid_;
  CellInspector cell_;
  RowList records_;
  RowList boxes_;
  RowList goals_;
  RowList history_;
  RowList branches_;
  RowList breakpoints_;
  RowList problems_;
  RowList log_;
};

}  // namespace sokoscope
