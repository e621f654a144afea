#include "tools/workbench/model/actions/menus.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/preferences.h"

namespace sokoscope {
namespace {

Action overlay_action(std::string_view name, std::string_view label, std::string_view chord,
                      Overlay overlay) {
  const Condition is_on = [overlay](const Workbench& workbench) {
    return workbench.view.overlays.has(overlay);
  };
  return {name,
          label,
          {chord},
          [=](Workbench& workbench) { workbench.view.overlays.set(overlay, !is_on(workbench)); },
          {},
          kInAny,
          is_on};
}

Action setting_action(std::string_view name, std::string_view label, bool Settings::*setting) {
  return {name,
          label,
          {},
          with(change_settings,
               [setting](Settings& settings) { settings.*setting = !(settings.*setting); }),
          {},
          kInAny,
          [setting](const Workbench& workbench) { return workbench.settings.*setting; }};
}

void switch_play_and_replay(Workbench& workbench) {
  set_mode(workbench, workbench.mode == Mode::Play ? Mode::Replay : Mode::Play);
}

/// A trace has no Play: a frame of it must be taken out on purpose, by the tab.
bool is_no_trace(const Workbench& workbench) { return workbench.session.trace() == nullptr; }

void switch_edit_and_play(Workbench& workbench) {
  set_mode(workbench, is_editing(workbench) ? Mode::Play : Mode::Edit);
}

void zoom(Workbench& workbench, float factor) { workbench.view.zoom_by(factor); }

void switch_theme(Settings& settings) {
  settings.theme = settings.theme == ColourTheme::Dark ? ColourTheme::Light : ColourTheme::Dark;
}

bool is_light(const Workbench& workbench) { return workbench.settings.theme == ColourTheme::Light; }

void show_records(Workbench& workbench) {
  workbench.records.refresh();
  ++workbench.game.wins_recorded;
  workbench.view.browser = BrowserTab::Records;
}

void dismiss(Workbench& workbench) {
  workbench.complaints.clear();
  workbench.game.grab = {};
  workbench.editor.selection.reset();
  workbench.view.problem.reset();
  workbench.view.selected.reset();
  workbench.transport.is_playing = false;
  workbench.transport.running = {};
}

}  // namespace

Menu view_menu() {
  return {"View",
          {{{"switch-replay",
             "Switch Play and Replay",
             {"Tab", "Pad Start"},
             switch_play_and_replay,
             is_no_trace},
            {"switch-edit", "Switch Edit and Play", {"E"}, switch_edit_and_play, is_no_trace},
            {"records", "Hall of Fame", {}, show_records}},
           {overlay_action("coordinates", "Coordinates", "Ctrl+1", Overlay::Coordinates),
            overlay_action("dead-squares", "Dead Squares", "Ctrl+2", Overlay::DeadSquares),
            overlay_action("reach", "Player's Reach", "Ctrl+3", Overlay::Reach),
            overlay_action("visits", "Visits", "Ctrl+4", Overlay::Visits),
            overlay_action("push-distance", "Push Distance", "Ctrl+5", Overlay::PushDistance),
            overlay_action("frozen-boxes", "Frozen Boxes", "Ctrl+6", Overlay::FrozenBoxes),
            overlay_action("corrals", "Corrals", "Ctrl+7", Overlay::Corrals)},
           {{"zoom-in", "Zoom In", {"+", "=", "Ctrl+=", "Ctrl++"}, with(zoom, 1.25F)},
            {"zoom-out", "Zoom Out", {"-", "Ctrl+-"}, with(zoom, 0.8F)},
            {"zoom-fit",
             "Fit the Board",
             {"0", "Ctrl+0"},
             [](Workbench& workbench) { workbench.view.zoom = 1; }}},
           {{"light-theme",
             "Light Theme",
             {},
             with(change_settings, switch_theme),
             {},
             kInAny,
             is_light},
            setting_action("animation", "Animation", &Settings::animation),
            setting_action("sound", "Sound", &Settings::sound)},
           {{"dismiss", "Dismiss Messages and Marks", {"Escape"}, dismiss}}}};
}

Menu help_menu() {
  return {"Help",
          {{{"palette",
             "Command Palette…",
             {"Ctrl+P", "Ctrl+Shift+P"},
             with(show_dialog, CommandPalette{})},
            {"keys", "Keys…", {"F1"}, with(show_dialog, KeyList{})}}}};
}

}  // namespace sokoscope
