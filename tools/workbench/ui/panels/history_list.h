#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// Every move with what it did, or only the pushes, each with the walk to it folded away.
class HistoryList {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  RowList rows_;
  bool shows_pushes_only_ = false;
  int unfolded_ = 0;  ///< the number of the one push whose walk is shown
  int unfolded_revision_ = -1;
};

}  // namespace sokoscope
