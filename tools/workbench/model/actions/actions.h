#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "tools/workbench/model/background.h"
#include "tools/workbench/model/view.h"

namespace sokoscope {

/// The modes in which an action's keys work, a bit each in the order of Mode.
using Modes = unsigned;
inline constexpr Modes kInPlay = 1;
inline constexpr Modes kInReplay = 2;
inline constexpr Modes kInEdit = 4;
inline constexpr Modes kInAny = kInPlay | kInReplay | kInEdit;

using Condition = std::function<bool(const Workbench&)>;

/// Declared once, for menus, buttons, keys, the palette and the key list.
struct Action {
  std::string_view name;
  std::string_view label;
  std::vector<std::string_view> chords;  ///< menus show the first
  Command run;
  Condition is_possible;  ///< always, if there is none
  Modes modes = kInAny;
  Condition is_on;  ///< for a switch

  bool can_run(const Workbench& workbench) const { return !is_possible || is_possible(workbench); }
};

struct Menu {
  std::string_view title;
  std::vector<std::vector<Action>> groups;
  bool is_in_bar = true;
};

std::span<const Menu> all_menus();

/// `name` must be that of an action.
const Action& action_named(std::string_view name);

/// Does nothing where the action is not possible.
void run_action(Workbench& workbench, const Action& action);

/// Runs the action that has this chord in the current mode. A chord with Shift that means nothing
/// counts without it, so a held Shift does not stop a game.
void press_chord(Workbench& workbench, std::string_view chord);

}  // namespace sokoscope
