#include "tools/workbench/model/closing.h"

#include <algorithm>

#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/saving.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

void ask_about_unsaved(Workbench& workbench, const std::string& name, Command save,
                       Command discard) {
  show_dialog(workbench, Question{"Save your changes?",
                                  name + " has changes that are not saved.",
                                  {{"Save", std::move(save)}, {"Discard", std::move(discard)}}});
}

bool is_unsaved_replay(const Session& session) {
  return session.source.is_absolute() && session.is_changed();
}

}  // namespace

void close_pack(Workbench& workbench) {
  const LevelFile* const file = current_file(workbench);
  if (file == nullptr) {
    show_session(workbench, Session(), std::nullopt);
    workbench.mode = Mode::Play;
    if (const std::optional<LevelId> first = level_beside(workbench, 1))
      show_level(workbench, *first);
    return;
  }
  const Command forget = [path = file->path](Workbench& bench) { forget_file(bench, path); };
  if (!has_unsaved_edits(workbench, file->path)) return forget(workbench);
  const Command save = [](Workbench& bench) {
    if (bench.current) save_pack(bench, close_pack);
  };
  ask_about_unsaved(workbench, file->path.filename().string(), save, forget);
}

void quit(Workbench& workbench) {
  for (const auto& entry : workbench.drafts) {
    if (!entry.second.levels.is_modified()) continue;
    const std::filesystem::path path = entry.first;
    const int file = *workbench.library.files().find(path);
    if (!workbench.current || workbench.current->file != file) show_level(workbench, {file, 0});
    return ask_about_unsaved(
        workbench, path.filename().string(), [](Workbench& bench) { save_pack(bench, quit); },
        [path](Workbench& bench) {
          discard_draft(bench, path);
          quit(bench);
        });
  }
  const auto parked = std::ranges::find_if(workbench.parked, is_unsaved_replay);
  if (!is_unsaved_replay(workbench.session) && parked != workbench.parked.end()) {
    Session session = std::move(*parked);
    workbench.parked.erase(parked);
    show_session(workbench, std::move(session), std::nullopt);
  }
  if (is_unsaved_replay(workbench.session)) {
    return ask_about_unsaved(
        workbench, workbench.session.source.filename().string(),
        [](Workbench& bench) { save_game(bench, quit); },
        [](Workbench& bench) {
          bench.session.mark_saved();
          quit(bench);
        });
  }
  workbench.has_quit = true;
}

}  // namespace sokoscope
