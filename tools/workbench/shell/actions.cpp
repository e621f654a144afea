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
                               Value on, Value off) {
  const auto is_on = [=](const Shell& shell) { return shell.settings().*setting == on; };
  const auto toggle = [=](Shell& shell) {
    Settings settings = shell.settings();
    settings.*setting = is_on(shell) ? off : on;
    shell.preferences.save(std::move(settings));
  };
  return {id, label, {}, toggle, {}, kInAny, is_on};
}

void zoom_view(Shell& shell, float factor) { shell.view.zoom_by(factor); }
void fit_board(Shell& shell) { shell.view.zoom = 1; }
void change_speed(Shell& shell, int step) { shell.view.change_speed(step); }
void show_dialog(Shell& shell, const Dialog& dialog) { shell.dialogs.show(dialog); }

void focus_level_filter(Shell& shell) {
  shell.view.show_panel(PanelId::Levels);
  ++shell.view.filter_requests;
}

}  // namespace

ActionsOn<Shell> Shell::actions() {
  using Id = ActionId;
  return {
      overlay_action(Id::ShowCoordinates, "Coordinates", "Ctrl+1", Overlay::Coordinates),
      overlay_action(Id::ShowDeadSquares, "Dead Squares", "Ctrl+2", Overlay::DeadSquares),
      overlay_action(Id::ShowReach, "Player's Reach", "Ctrl+3", Overlay::Reach),
      overlay_action(Id::ShowVisits, "Visits", "Ctrl+4", Overlay::Visits),
      overlay_action(Id::ShowPushDistance, "Push Distance", "Ctrl+5", Overlay::PushDistance),
      overlay_action(Id::ShowFrozenBoxes, "Frozen Boxes", "Ctrl+6", Overlay::FrozenBoxes),
      overlay_action(Id::ShowCorrals, "Corrals", "Ctrl+7", Overlay::Corrals),
      {Id::ZoomIn, "Zoom In", {"+", "=", "Ctrl+=", "Ctrl++"}, with(zoom_view, 1.25F)},
      {Id::ZoomOut, "Zoom Out", {"-", "Ctrl+-"}, with(zoom_view, 0.8F)},
      {Id::ZoomToFit, "Fit the Board", {"0", "Ctrl+0"}, fit_board},
      {Id::Faster, "Faster", {"Up", "]"}, with(change_speed, 1), {}, kInViewer},
      {Id::Slower, "Slower", {"Down", "["}, with(change_speed, -1), {}, kInViewer},
      setting_action(Id::LightTheme, "Light Theme", &Settings::theme, ColourTheme::Light,
                     ColourTheme::Dark),
      setting_action(Id::Animation, "Animation", &Settings::animation, true, false),
      setting_action(Id::Sounds, "Sound", &Settings::sound, true, false),
      {Id::FilterLevels, "Filter Levels", {"Ctrl+F"}, focus_level_filter},
      {Id::ShowPalette,
       "Command Palette…",
       {"Ctrl+P", "Ctrl+Shift+P"},
       with(show_dialog, CommandPalette{})},
      {Id::ShowKeys, "Keys…", {"F1"}, with(show_dialog, KeyList{})},
  };
}

}  // namespace sokoscope
