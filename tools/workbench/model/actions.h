#pragma once

#include <span>
#include <string_view>

#include "tools/workbench/model/workbench.h"

namespace sokoscope {

using Action = ActionOn<Workbench>;

/// In the order of ActionId.
std::span<const Action> all_actions();
const Action& action_of(ActionId id);

/// Does nothing where the action is not possible.
void run_action(Workbench& workbench, ActionId id);

/// Runs the action that has this chord in the current mode. A chord with Shift that means nothing
/// counts without it, so a held Shift does not stop a game. Returns whether the chord means
/// anything in this mode.
bool press_chord(Workbench& workbench, std::string_view chord);

}  // namespace sokoscope
