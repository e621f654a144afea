#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The run of Debug a Game with its faults, and the open logs.
void draw_open_logs(const Ui& ui, Rect rect, RowList& rows);

/// The faults of the log on the board, and what it left unchecked.
void draw_log_faults(const Ui& ui, Rect rect, RowList& rows, const trace::Trace& trace);

/// The game's own `name: value` lines of the frame. A click on one breaks where it changes.
class ValueInspector {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  RowList rows_;
  Memo<int, std::vector<std::optional<std::string>>> earlier_;  ///< by the session's revision
};

}  // namespace sokoscope
