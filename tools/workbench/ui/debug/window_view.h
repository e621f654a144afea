#pragma once

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// A game's window as it is being played, and beside it the tiles that were learned.
class GameWindowView {
 public:
  void draw(const Ui& ui, Rect rect, const DebugRun& run);

 private:
  void draw_tiles(const Ui& ui, Rect rect, const pixels::TileSheet& sheet);

  Memo<Screenshot, Texture> picture_;
  Memo<std::pair<Screenshot, std::size_t>, std::vector<Texture>> tiles_;
};

}  // namespace sokoscope
