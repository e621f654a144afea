#include "tools/workbench/model/resuming.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "core/format/saved_game.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/saving.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

constexpr std::array<std::string_view, 3> kModeWords{"play", "replay", "edit"};

bool is_on_disk(const std::filesystem::path& path) {
  std::error_code ignored;
  return path.is_absolute() && std::filesystem::exists(path, ignored);
}

/// The game is written into it later, off the main thread.
Resume whereabouts(const Workbench& workbench) {
  Resume resume{.mode = std::string(kModeWords[static_cast<int>(workbench.mode)]),
                .seconds = workbench.session.seconds_played,
                .recent_files = workbench.keeping.resume.recent_files};
  for (const LevelFile& file : workbench.library.files().files()) {
    if (file.path.is_absolute()) resume.open_files.push_back(file.path);
  }
  if (workbench.session.source.is_absolute()) {
    resume.current_file = workbench.session.source;
  } else if (const LevelFile* const file = current_file(workbench);
             file && file->path.is_absolute()) {
    resume.current_file = file->path;
    resume.level = workbench.current->index + 1;
  }
  return resume;
}

std::function<void()> resume_writer(const Workbench& workbench) {
  const History* const history = workbench.session.history();
  const bool has_game = history != nullptr && workbench.mode != Mode::Edit &&
                        (history->line().last_frame() > 0 || history->branches().size() > 1);
  return [resume = whereabouts(workbench), folder = workbench.folders.data,
          level = workbench.session.level(),
          game = has_game ? std::optional(*history) : std::nullopt]() mutable {
    if (game) resume.game = write_way(with_history(level, *game, CursorMark::Always));
    if (const Result<> saved = save_resume(resume, folder); !saved) {
      spdlog::warn("The next start cannot resume here: {}", saved.error().text());
    }
  };
}

void keep_drafts(Workbench& workbench) {
  Recovery& recovery = *workbench.keeping.recovery;
  for (auto& [path, draft] : workbench.drafts) {
    if (!draft.levels.is_modified()) {
      if (std::exchange(draft.kept_revision, std::nullopt)) recovery.drop(path);
    } else if (std::exchange(draft.kept_revision, draft.levels.revision()) !=
               draft.levels.revision()) {
      const int shown = current_draft(workbench) == &draft ? workbench.current->index : 0;
      if (const Result<> kept = recovery.keep({path, draft.levels.levels(), shown}); !kept) {
        complain(workbench, "These edits would not outlast a crash: " + kept.error().text());
      }
    }
  }
}

void resume_game(Workbench& workbench, const Resume& resume) {
  const Result<Pack> pack = read_pack(resume.game);
  if (!pack || pack->levels.empty()) return;
  const Level& game = pack->levels.front();
  const Session& shown = workbench.session;
  // Its level is gone, has changed, or was never in a file.
  if (game.grid != shown.level().grid) return open_text(workbench, resume.game);
  Result<History> history = history_of(game);
  if (!history) return;
  Session session(shown.level(), std::move(*history));
  session.source = shown.source;
  session.seconds_played = resume.seconds;
  session.has_seen_solver =
      std::ranges::any_of(workbench.records.of(board_key(game.grid)), &Record::by_solver);
  workbench.session = std::move(session);
}

void return_to(Workbench& workbench, const Resume& resume) {
  const std::optional<int> file = workbench.library.files().find(resume.current_file);
  // Opening has put the first replay on the board, which the user never asked for.
  show_session(workbench, Session(), std::nullopt);
  workbench.parked.clear();
  workbench.mode = Mode::Play;
  if (file && workbench.library.file(*file).is_replay()) {
    show_replay(workbench, *file);
  } else if (file && resume.level >= 1 && workbench.library.has({*file, resume.level - 1})) {
    show_level(workbench, {*file, resume.level - 1});
  } else if (!workbench.library.listed().empty()) {
    show_level(workbench, workbench.library.listed().front());
  }
  if (!file && is_on_disk(resume.current_file)) return open(workbench, {{resume.current_file}});
  resume_game(workbench, resume);
  const auto* const word = std::ranges::find(kModeWords, resume.mode);
  if (word != kModeWords.end() && workbench.current) {
    set_mode(workbench, static_cast<Mode>(word - kModeWords.begin()));
  }
}

void recover_draft(Workbench& workbench, UnsavedPack unsaved, bool is_shown) {
  const Result<LevelFile> file = is_on_disk(unsaved.path) ? load_file(unsaved.path) : Error{};
  Draft draft{file ? *file : LevelFile{unsaved.path, std::make_shared<Pack>(), {}, Origin::Pasted}};
  const std::vector<Level>& originals = draft.original.pack->levels;
  for (Level& level : unsaved.levels) {
    const int index = level.source.index;
    level.source =
        index >= 0 && index < std::ssize(originals) ? originals[index].source : LevelSource{};
  }
  const int shown = std::clamp<int>(unsaved.current, 0, unsaved.levels.size() - 1);
  draft.levels = PackDraft(std::move(unsaved.levels));
  draft.levels.mark_unsaved();
  draft.kept_revision = draft.levels.revision();
  if (file) workbench.watch.note(unsaved.path, stamp_of(unsaved.path));
  const int index = publish_draft(workbench, draft);
  workbench.drafts.insert_or_assign(unsaved.path, std::move(draft));
  if (is_shown || !workbench.current || workbench.current->file == index) {
    workbench.mode = Mode::Edit;
    show_level(workbench, {index, shown});
  }
  say(workbench, "Recovered unsaved edits of " + unsaved.path.filename().string());
}

void begin_keeping(Workbench& workbench, bool shows_drafts) {
  workbench.keeping.recovery = std::make_unique<Recovery>(workbench.folders.data);
  Loaded<std::vector<UnsavedPack>> found = workbench.keeping.recovery->recover();
  for (std::string& message : found.messages) complain(workbench, std::move(message));
  for (UnsavedPack& pack : found.value) {
    if (!pack.levels.empty()) recover_draft(workbench, std::move(pack), shows_drafts);
  }
}

}  // namespace

void start(Workbench& workbench, OpenRequest request) {
  Loaded<Resume> loaded = load_resume(workbench.folders.data);
  for (std::string& message : loaded.messages) complain(workbench, std::move(message));
  workbench.keeping.resume = loaded.value;
  const bool names_files = !request.paths.empty();
  const bool resumes = !names_files && !request.level && !request.frame;
  if (resumes)
    std::ranges::copy_if(loaded.value.open_files, std::back_inserter(request.paths), is_on_disk);
  if (request.paths.empty()) request.paths = {workbench.settings.levels()};
  request.is_recent = names_files;
  request.then = [resumes, resume = loaded.value](Workbench& bench) {
    if (resumes) return_to(bench, resume);
    if (resumes) bench.notice.clear();
    begin_keeping(bench, resumes);
  };
  open(workbench, std::move(request));
}

void keep_state(Workbench& workbench) {
  constexpr double kLeastPause = 1;
  Keeping& keeping = workbench.keeping;
  const std::tuple state(workbench.session.revision(), workbench.library.revision(),
                         workbench.mode);
  if (!keeping.recovery || state == keeping.kept || workbench.now - keeping.kept_at < kLeastPause ||
      workbench.transport.is_playing || keeping.writing.is_running()) {
    return;
  }
  keeping.kept = state;
  keeping.kept_at = workbench.now;
  keep_drafts(workbench);
  keeping.writing = workbench.background.start(
      [write = resume_writer(workbench)](const Background::Worker&) { write(); });
}

void shut_down(Workbench& workbench) {
  workbench.background.cancel_all();
  while (workbench.keeping.writing.is_running()) {
    workbench.background.deliver(workbench);
    std::this_thread::yield();
  }
  if (!workbench.keeping.recovery) return;
  keep_drafts(workbench);
  resume_writer(workbench)();
}

}  // namespace sokoscope
