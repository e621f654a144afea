#pragma once

#include "tools/workbench/ui/common/thumbnails.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The levels of all open packs, each pack under a heading.
class LevelList {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  void draw_filter(const Ui& ui, Rect rect);
  void draw_row(const Ui& ui, Rect row, LevelRef id);

  RowList rows_;
  int filter_requests_ = 0;
  Thumbnails thumbnails_;
};

}  // namespace sokoscope
