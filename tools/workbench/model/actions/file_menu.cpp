#include "tools/workbench/model/actions/menus.h"
#include "tools/workbench/model/closing.h"
#include "tools/workbench/model/file_dialog.h"
#include "tools/workbench/model/preferences.h"
#include "tools/workbench/model/saving.h"
#include "tools/workbench/model/trace_dialog.h"

namespace sokoscope {
namespace {

void ask_to_open(Workbench& workbench) {
  ask_for_file(workbench, {.title = "Open",
                           .hint = "A pack, a replay, a game's log, or a folder of them",
                           .then = [](Workbench& bench, const std::filesystem::path& path) {
                             open(bench, {{path}});
                           }});
}

void ask_for_trace(Workbench& workbench) {
  ask_for_file(workbench, {.title = "Open a game's log",
                           .purpose = FileDialog::Purpose::OpenFile,
                           .then = ask_for_trace_options});
}

bool shows_log_file(const Workbench& workbench) {
  return workbench.session.trace() != nullptr && workbench.session.source.is_absolute();
}

void reread_trace(Workbench& workbench) {
  ask_for_trace_options(workbench, workbench.session.source);
}

void reread_as_pack(Workbench& workbench) {
  const std::filesystem::path path = workbench.session.source;
  open(workbench, {.paths = {path}, .known_packs = {{path, {current_legend(workbench)}}}});
}

/// Edits come first: somebody who is trying out their level means the level.
bool saves_pack(const Workbench& workbench) {
  const LevelFile* const file = current_file(workbench);
  return file != nullptr && (!has_game(workbench) || (has_unsaved_edits(workbench, file->path) &&
                                                      workbench.session.source.empty()));
}

void save(Workbench& workbench) {
  saves_pack(workbench) ? save_pack(workbench) : save_game(workbench);
}

void save_as(Workbench& workbench) {
  saves_pack(workbench) ? save_pack_as(workbench) : save_game_as(workbench);
}

bool has_file(const Workbench& workbench) {
  return has_level(workbench) && current_file(workbench)->path.is_absolute();
}

bool can_save(const Workbench& workbench) { return has_level(workbench) || has_game(workbench); }

void open_own_levels(Workbench& workbench) {
  open(workbench, {.paths = {workbench.settings.levels()}, .is_recent = false});
}

}  // namespace

Menu file_menu() {
  return {"File",
          {{{"new-pack", "New Pack", {"Ctrl+N"}, new_pack},
            {"open", "Open…", {"Ctrl+O"}, ask_to_open},
            {"open-trace", "Open a Game's Log…", {}, ask_for_trace},
            {"trace-options", "Log Options…", {}, reread_trace, shows_log_file},
            {"as-pack", "Read the Log as a Pack", {}, reread_as_pack, shows_log_file},
            {"open-levels", "Open the Levels Folder", {}, open_own_levels},
            {"legend", "Read by a Legend…", {}, reopen_with_legend, has_level},
            {"encoding", "Read in an Encoding…", {}, reopen_in_encoding, has_file},
            {"close", "Close", {"Ctrl+W"}, close_pack, has_board}},
           {{"save", "Save", {"Ctrl+S"}, save, can_save},
            {"save-as", "Save As…", {"Ctrl+Shift+S"}, save_as, can_save},
            {"save-game-as", "Save Game As…", {}, with(save_game_as, nullptr), has_game},
            {"save-pack-as", "Save Pack As…", {}, with(save_pack_as, nullptr), has_level},
            {"split", "Save One File a Level…", {}, save_one_file_a_level, has_level}},
           {{"export-frame", "Export Picture…", {}, export_frame, has_board},
            {"export-sheet", "Export Contact Sheet…", {}, export_contact_sheet, has_level},
            {"export-gif", "Export Animated GIF…", {}, export_animation, has_frames}},
           {{"settings", "Settings…", {"Ctrl+,"}, ask_for_settings},
            {"quit", "Quit", {"Ctrl+Q"}, quit}}}};
}

}  // namespace sokoscope
