#include "tools/workbench/shell/shell.h"

namespace sokoscope {
namespace {

ActionOn<Shell> overlay_action(ActionId id, std::string_view label, std::string_view chord,
                               Overlay overlay) {
  const auto is_on = [overlay](const Shell& shell) { return shell.view.overlays.has(overlay); };
  const auto toggle = [=](Shell& shell) { shell.view.overlays.set(overlay, !is_on(shell)); };
  return {id, label, {chord}, toggle, {}, kInAny, is_on};
}

template <typename Value>
ActionOn<Shell> setting_action(ActionId id, std::string_view label, Value Settings::*setting,
                               Value on, Value off, std::vector<std::string_view> chords = {}) {
  const auto is_on = [=](const Shell& shell) { return shell.settings().*setting == on; };
  const auto toggle = [=](Shell& shell) {
    Settings settings = shell.settings();
    settings.*setting = is_on(shell) ? off : on;
    shell.preferences.save(std::move(settings));
  };
  return {id, label, std::move(chords), toggle, {}, kInAny, is_on};
}

void zoom_view(Shell& shell, float factor) { shell.view.zoom_by(factor); }
void fit_board(Shell& shell) { shell.view.zoom = 1; }
void change_speed(Shell& shell, int step) { shell.view.change_speed(step); }
void show_dialog(Shell& shell, const Dialog& dialog) { shell.dialogs.show(dialog); }

bool shows_board_only(const Shell& shell) {
  const Settings& settings = shell.settings();
  return !settings.left_panel && !settings.right_panels && !settings.bottom_panel;
}

void toggle_board_only(Shell& shell) {
  Settings settings = shell.settings();
  settings.left_panel = settings.right_panels = settings.bottom_panel = shows_board_only(shell);
  shell.preferences.save(std::move(settings));
}

void focus_level_filter(Shell& shell) {
  shell.show_left_panel(PanelId::Levels);
  ++shell.view.filter_requests;
}

void show_rules(Shell& shell) {
  shell.view.show_panel(PanelId::Rules);
  Settings settings = shell.settings();
  if (!std::exchange(settings.right_panels, true)) shell.preferences.save(std::move(settings));
}

}  // namespace

void Shell::show_left_panel(PanelId panel) {
  view.show_panel(panel);
  Settings changed = settings();
  if (!std::exchange(changed.left_panel, true)) preferences.save(std::move(changed));
}

ActionsOn<Shell> Shell::actions() {
  using Id = ActionId;
  return {
      overlay_action(Id::ShowCoordinates, "Row and Column Numbers", "Ctrl+1", Overlay::Coordinates),

      overlay_action(Id::ShowReach, "Player's Reach", "Ctrl+3", Overlay::Reach),
      overlay_action(Id::ShowVisits, "Visits per Cell", "Ctrl+4", Overlay::Visits),
      overlay_action(Id::ShowPushDistance, "Pushes to a Goal", "Ctrl+5", Overlay::PushDistance),
      overlay_action(Id::ShowFrozenBoxes, "Frozen Boxes", "Ctrl+6", Overlay::FrozenBoxes),
      overlay_action(Id::ShowCorrals, "Areas Fenced Off by Boxes", "Ctrl+7", Overlay::Corrals),
      {Id::ZoomIn, "Zoom In", {"+", "=", "Ctrl+=", "Ctrl++"}, with(zoom_view, 1.25F)},
      {Id::ZoomOut, "Zoom Out", {"-", "Ctrl+-"}, with(zoom_view, 0.8F)},
      {Id::ZoomToFit, "Fit the Board", {"0", "Ctrl+0"}, fit_board},
      {Id::Faster, "Faster", {"Up", "]"}, with(change_speed, 1), {}, kInViewer},
      {Id::Slower, "Slower", {"Down", "["}, with(change_speed, -1), {}, kInViewer},
      setting_action(Id::LightTheme, "Light Theme", &Settings::theme, ColourTheme::Light,
                     ColourTheme::Dark),
      setting_action(Id::Animation, "Animation", &Settings::animation, true, false),
      setting_action(Id::Sounds, "Sound", &Settings::sound, true, false),
      setting_action(Id::LeftPanel, "Left Panel", &Settings::left_panel, true, false, {"F9"}),
      setting_action(Id::BottomPanel, "Bottom Panel", &Settings::bottom_panel, true, false,
                     {"F10"}),
      setting_action(Id::RightPanels, "Right Panels", &Settings::right_panels, true, false,
                     {"F11"}),
      {Id::BoardOnly, "Board Only", {"F12"}, toggle_board_only, {}, kInAny, shows_board_only},
      {Id::FilterLevels, "Filter Levels", {"Ctrl+F"}, focus_level_filter},
      {Id::ShowRules, "Show the Rules", {}, show_rules},
      {Id::ShowPalette,
       "Command Palette…",
       {"Ctrl+P", "Ctrl+Shift+P"},
       with(show_dialog, CommandPalette{})},
      {Id::ShowKeys, "Keys…", {"F1"}, with(show_dialog, KeyList{})},
  };
}

}  // namespace sokoscope
