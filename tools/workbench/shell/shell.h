#pragma once

#include <filesystem>

#include "tools/workbench/shell/action.h"
#include "tools/workbench/shell/background.h"
#include "tools/workbench/shell/desktop.h"
#include "tools/workbench/shell/dialogs.h"
#include "tools/workbench/shell/log_buffer.h"
#include "tools/workbench/shell/messages.h"
#include "tools/workbench/shell/preferences.h"
#include "tools/workbench/shell/view.h"

namespace sokoscope {

/// The services that every part of the workbench uses: to tell the user, to ask them, and to work
/// in the background. It knows nothing of what is open.
struct Shell {
  /// How often open files are looked at. They are polled, as a watch by the system misses network
  /// folders.
  static constexpr double kPollSeconds = 0.4;

  Shell(Desktop& platform, std::filesystem::path config_folder)
      : desktop(platform), preferences(std::move(config_folder), messages) {}

  const Settings& settings() const { return preferences.settings(); }

  /// Brings one of the left panel's tabs to the front, even if that panel is hidden.
  void show_left_panel(PanelId panel);

  static ActionsOn<Shell> actions();

  Desktop& desktop;
  LogBuffer log;
  Messages messages;
  Dialogs dialogs;
  View view;
  Preferences preferences;
  Background background{messages};
  std::vector<std::string> game_command;  ///< makes the moves in the place of our rules, if given
  double now = 0;                         ///< seconds, as of the last heartbeat
};

}  // namespace sokoscope
