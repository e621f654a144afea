#pragma once

#include <map>
#include <memory>
#include <utility>

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// Small pictures of levels, kept while they are in view.
class Thumbnails {
 public:
  /// Fills `frame`, with tiles of at most `largest_tile` pixels.
  void draw(const Ui& ui, Rect frame, LevelRef level, float largest_tile);

 private:
  std::map<std::shared_ptr<const Level>, Texture> pictures_;
  std::pair<int, float> look_;  ///< the art's revision and the frame's width
};

}  // namespace sokoscope
