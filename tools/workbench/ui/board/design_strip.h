#pragma once

#include "tools/workbench/ui/board/geometry.h"
#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// Under the editor's board: the level's difficulty, what is idle in it, and suggested variants.
class DesignStrip {
 public:
  /// Cuts its room off the bottom of `rect`.
  void draw(const Ui& ui, Rect& rect);

 private:
  void draw_suggestions(const Ui& ui, Rect rect);

  Memo<std::tuple<int, int, float>, std::vector<Texture>> pictures_;
};

/// Idle floor, idle boxes and locked cells, over the editor's board.
void draw_design_marks(const Ui& ui, const Geometry& geometry);

}  // namespace sokoscope
