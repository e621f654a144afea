#include "tools/workbench/model/closing.h"

#include <algorithm>

#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/saving.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

using IsLeaving = std::function<bool(const std::filesystem::path&)>;

void ask_about_unsaved(Workbench& workbench, const std::filesystem::path& path, Command save,
                       Command discard) {
  show_dialog(workbench, Question{"Save your changes?",
                                  path.filename().string() + " has changes that are not saved.",
                                  {{"Save", std::move(save)}, {"Discard", std::move(discard)}}});
}

void discard_game(Workbench& workbench) {
  workbench.session = Session();
  if (workbench.current) show_level(workbench, *workbench.current);
}

/// Puts each piece of unsaved work in those files on the board and asks about it, then goes on.
void settle_unsaved(Workbench& workbench, const IsLeaving& is_leaving, const Command& then) {
  const Command go_on = [=](Workbench& bench) { settle_unsaved(bench, is_leaving, then); };
  for (const auto& entry : workbench.drafts) {
    const std::filesystem::path path = entry.first;
    const std::optional<int> file = workbench.library.files().find(path);
    if (!file || !entry.second.levels.is_modified() || !is_leaving(path)) continue;
    if (!workbench.current || workbench.current->file != *file) show_level(workbench, {*file, 0});
    return ask_about_unsaved(
        workbench, path, [go_on](Workbench& bench) { save_pack(bench, go_on); },
        [path, go_on](Workbench& bench) {
          discard_draft(bench, path);
          go_on(bench);
        });
  }
  const auto is_unsaved = [&](const Session& session) {
    return session.source.is_absolute() && session.is_changed() && is_leaving(session.source);
  };
  if (!is_unsaved(workbench.session)) {
    const auto parked = std::ranges::find_if(workbench.parked, is_unsaved);
    if (parked == workbench.parked.end()) return then(workbench);
    Session session = std::move(*parked);
    workbench.parked.erase(parked);
    const std::optional<int> file = workbench.library.files().find(session.source);
    workbench.mode = Mode::Replay;
    show_session(workbench, std::move(session),
                 file ? level_of_replay(workbench, *file) : std::nullopt);
  }
  ask_about_unsaved(
      workbench, workbench.session.source, [go_on](Workbench& bench) { save_game(bench, go_on); },
      [go_on](Workbench& bench) {
        discard_game(bench);
        go_on(bench);
      });
}

void close_board(Workbench& workbench) {
  show_session(workbench, Session(), std::nullopt);
  workbench.mode = Mode::Play;
  if (const std::optional<LevelId> first = level_beside(workbench, 1))
    show_level(workbench, *first);
}

}  // namespace

void close_pack(Workbench& workbench) {
  if (!workbench.current) return close_board(workbench);
  std::vector<std::filesystem::path> leaving;
  for (const int file : file_with_replays(workbench, workbench.current->file)) {
    leaving.push_back(workbench.library.file(file).path);
  }
  settle_unsaved(
      workbench,
      [leaving](const std::filesystem::path& path) {
        return std::ranges::count(leaving, path) > 0;
      },
      [path = current_file(workbench)->path](Workbench& bench) { forget_file(bench, path); });
}

void quit(Workbench& workbench) {
  settle_unsaved(
      workbench, [](const std::filesystem::path&) { return true; },
      [](Workbench& bench) { bench.has_quit = true; });
}

}  // namespace sokoscope
