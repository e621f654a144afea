#include "tools/workbench/model/actions/actions.h"

#include <algorithm>
#include <cstdlib>

#include "tools/workbench/model/actions/menus.h"

namespace sokoscope {
namespace {

const Action* find_action(const std::function<bool(const Action&)>& matches) {
  for (const Menu& menu : all_menus()) {
    for (const std::vector<Action>& group : menu.groups) {
      const auto found = std::ranges::find_if(group, matches);
      if (found != group.end()) return &*found;
    }
  }
  return nullptr;
}

}  // namespace

std::span<const Menu> all_menus() {
  static const std::vector<Menu> menus{file_menu(), edit_menu(), level_menu(), replay_menu(),
                                       view_menu(), help_menu(), move_keys(),  drawing_keys()};
  return menus;
}

const Action& action_named(std::string_view name) {
  const Action* const action = find_action([&](const Action& one) { return one.name == name; });
  if (action == nullptr) std::abort();
  return *action;
}

void run_action(Workbench& workbench, const Action& action) {
  if (!action.can_run(workbench)) return;
  workbench.notice.clear();
  action.run(workbench);
}

void press_chord(Workbench& workbench, std::string_view chord) {
  const Modes mode = 1U << static_cast<unsigned>(workbench.mode);
  const Action* const action = find_action([&](const Action& one) {
    return (one.modes & mode) != 0 && std::ranges::count(one.chords, chord) > 0;
  });
  if (action != nullptr) return run_action(workbench, *action);
  if (const std::size_t at = chord.find("Shift+"); at != std::string_view::npos) {
    press_chord(workbench, std::string(chord).erase(at, std::string_view("Shift+").size()));
  }
}

}  // namespace sokoscope
