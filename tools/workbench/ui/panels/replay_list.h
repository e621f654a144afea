#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The current level's notes, and its stored lists from the pack and from `.way` files.
class ReplayList {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  RowList rows_;
  std::pair<int, std::optional<LevelRef>> key_;
  std::map<int, Remark> outcomes_;  ///< by row, as they come into view
};

}  // namespace sokoscope
