#pragma once

#include "tools/workbench/playtest/replay_rows.h"
#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The current level's notes, the lists that its pack holds, and the attempts at it.
class ReplayList {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  RowList list_;
  Memo<std::pair<int, bool>, std::vector<ReplayRow>> rows_;
  Memo<std::pair<int, int>, int> open_row_;
};

}  // namespace sokoscope
