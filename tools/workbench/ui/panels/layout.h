#pragma once

#include <map>
#include <vector>

#include "tools/workbench/ui/board/board_panel.h"
#include "tools/workbench/ui/panels/panel_table.h"

namespace sokoscope {

/// Tiles the window with the board and the docks, with splitters between them.
class PanelLayout {
 public:
  PanelLayout();

  /// Brings a panel to the front of its dock.
  void show(PanelId id);
  void draw(const Ui& ui, Rect window);

 private:
  struct Tabs {
    std::vector<Panel> panels;
    int chosen = 0;
  };
  void draw_dock(const Ui& ui, Dock dock, Rect rect);

  // Shares of the window's width or height.
  float browser_share_ = 0.19F;
  float inspector_share_ = 0.245F;
  float grid_share_ = 0.47F;
  float output_share_ = 0.215F;

  BoardPanel board_;
  std::map<Dock, Tabs> docks_;
};

}  // namespace sokoscope
