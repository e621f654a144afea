#pragma once

#include "tools/workbench/model/actions/actions.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {

Menu file_menu();
Menu edit_menu();
Menu drawing_keys();
Menu level_menu();
Menu move_keys();
Menu replay_menu();
Menu view_menu();
Menu help_menu();

inline bool has_level(const Workbench& workbench) { return workbench.current.has_value(); }
inline bool has_board(const Workbench& workbench) {
  return !workbench.session.shown().grid.empty();
}
inline bool is_editing(const Workbench& workbench) { return workbench.mode == Mode::Edit; }
inline bool has_frames(const Workbench& workbench) {
  return workbench.session.frames().last_frame() > 0;
}
inline bool has_game(const Workbench& workbench) {
  return workbench.session.history() != nullptr && !is_editing(workbench);
}

/// A command that calls `function` with these arguments after the workbench.
template <typename Function, typename... Arguments>
Command with(Function function, Arguments... arguments) {
  return [=](Workbench& workbench) { function(workbench, arguments...); };
}

}  // namespace sokoscope
