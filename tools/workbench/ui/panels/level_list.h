#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

class LevelList {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  void draw_filter(const Ui& ui, Rect rect);
  void draw_row(const Ui& ui, Rect row, LevelRef id);

  RowList rows_;
  int filter_requests_ = 0;
  std::map<LevelRef, Texture> thumbnails_;
  std::tuple<int, int, float> thumbnails_key_;
};

}  // namespace sokoscope
