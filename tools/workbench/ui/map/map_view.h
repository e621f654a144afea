#pragma once

#include <memory>

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// The Map tab: the positions of the level, and beside them the board of the one that is pointed
/// at.
class MapView {
 public:
  MapView();
  ~MapView();

  void draw(const Ui& ui, Rect rect);

 private:
  class Plot;
  std::unique_ptr<Plot> plot_;
};

}  // namespace sokoscope
