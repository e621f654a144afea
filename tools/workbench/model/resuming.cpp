#include "tools/workbench/model/resuming.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "core/format/saved_game.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/recovering.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

constexpr std::array<std::string_view, 3> kModeWords{"play", "replay", "edit"};

bool is_on_disk(const std::filesystem::path& path) {
  std::error_code ignored;
  return path.is_absolute() && std::filesystem::exists(path, ignored);
}

/// It holds moves that are in no file.
bool is_in_progress(const Session& session) {
  return session.holds_moves() && (session.source.empty() || session.is_changed());
}

/// The games are written into it later, off the main thread.
Resume whereabouts(const Workbench& workbench) {
  const Session& session = workbench.session;
  Resume resume{.frame = session.frame(),
                .mode = std::string(kModeWords[static_cast<int>(workbench.mode)]),
                .shows_last_game = is_in_progress(session),
                .recent_files = workbench.keeping.resume.recent_files};
  const auto encoding_of = [&named = workbench.opening.named_encodings](const auto& path) {
    return named.contains(path) ? named.at(path) : "";
  };
  for (const LevelFile& file : workbench.library.files().files()) {
    if (!file.path.is_absolute()) continue;
    resume.open_files.push_back({file.path, file.pack->legend.text(), encoding_of(file.path)});
  }
  const LevelFile* const file = current_file(workbench);
  if (session.source.is_absolute()) {
    resume.current_file = session.source;
    if (session.trace() != nullptr) resume.trace = workbench.opening.trace_options;
  } else if (file != nullptr && file->path.is_absolute()) {
    resume.current_file = file->path;
    resume.level = workbench.current->index + 1;
  }
  return resume;
}

std::function<void()> resume_writer(const Workbench& workbench) {
  constexpr std::size_t kMostGames = 200;
  std::vector<const Session*> sessions;
  for (const Session& parked : workbench.parked) sessions.push_back(&parked);
  sessions.push_back(&workbench.session);
  std::erase_if(sessions, [](const Session* session) { return !is_in_progress(*session); });
  sessions.erase(sessions.begin(), sessions.end() - std::min(sessions.size(), kMostGames));

  Resume resume = whereabouts(workbench);
  std::vector<std::pair<Level, History>> games;
  for (const Session* const session : sessions) {
    games.emplace_back(session->level(), *session->history());
    resume.games.push_back({"", session->source.is_absolute() ? session->source : "",
                            session->source_fingerprint, session->seconds_played,
                            session->has_seen_solver});
  }
  return [resume = std::move(resume), games = std::move(games),
          folder = workbench.folders.data]() mutable {
    for (std::size_t index = 0; index < games.size(); ++index) {
      resume.games[index].way =
          write_way(with_history(games[index].first, games[index].second, CursorMark::Always));
    }
    if (const Result<> saved = save_resume(resume, folder); !saved) {
      spdlog::warn("The next start cannot resume here: {}", saved.error().text());
    }
  };
}

std::vector<Session> sessions_of(const Resume& resume) {
  std::vector<Session> sessions;
  for (const Resume::Game& game : resume.games) {
    const Result<Pack> pack = read_pack(game.way);
    if (!pack || pack->levels.empty()) continue;
    Result<History> history = history_of(pack->levels.front());
    if (!history) continue;
    Session& session = sessions.emplace_back(pack->levels.front(), std::move(*history));
    session.source = game.source;
    session.source_fingerprint = game.fingerprint;
    session.seconds_played = game.seconds;
    session.has_seen_solver = game.has_seen_solver;
    session.mark_changed();
  }
  return sessions;
}

/// Its level may have moved, changed or gone, or never have been in a file.
void show_last_game(Workbench& workbench, Session game) {
  Library& library = workbench.library;
  const auto has_board = [&](LevelId id) {
    return library.files().level(id).grid == game.level().grid;
  };
  std::optional<LevelId> level = workbench.current;
  if (!level || !has_board(*level)) {
    const auto found = std::ranges::find_if(library.listed(), has_board);
    level = found != library.listed().end() ? std::optional(*found) : std::nullopt;
  }
  if (!level)
    level = add_loose_level(workbench, "Last game", {game.level().grid, game.level().title});
  workbench.session = Session();
  show_session(workbench, std::move(game), level);
}

void return_to(Workbench& workbench, const Resume& resume) {
  // Opening has put the first replay on the board, which the user never asked for.
  workbench.session = Session();
  workbench.parked.clear();
  workbench.mode = Mode::Play;
  const std::optional<int> file = workbench.library.files().find(resume.current_file);
  if (file && workbench.library.file(*file).is_replay()) {
    show_replay(workbench, *file);
    workbench.session.seek(resume.frame);
  } else if (file && workbench.library.has({*file, resume.level - 1})) {
    show_level(workbench, {*file, resume.level - 1});
  } else if (!workbench.library.listed().empty()) {
    show_level(workbench, workbench.library.listed().front());
  }
  workbench.parked = sessions_of(resume);
  if (resume.shows_last_game && !workbench.parked.empty()) {
    Session game = std::move(workbench.parked.back());
    workbench.parked.pop_back();
    show_last_game(workbench, std::move(game));
  }
  const auto* const word = std::ranges::find(kModeWords, resume.mode);
  if (resume.trace && is_on_disk(resume.current_file)) {
    open(workbench, {.paths = {resume.current_file}, .trace = resume.trace, .frame = resume.frame});
  } else if (word != kModeWords.end() && workbench.current) {
    set_mode(workbench, static_cast<Mode>(word - kModeWords.begin()));
  }
  workbench.notice.clear();
}

}  // namespace

void start(Workbench& workbench, OpenRequest request) {
  Loaded<Resume> loaded = load_resume(workbench.folders.data);
  for (std::string& message : loaded.messages) complain(workbench, std::move(message));
  workbench.keeping.resume.recent_files = loaded.value.recent_files;

  request.is_recent = !request.paths.empty();
  const bool resumes = request.paths.empty() && !request.level && !request.frame;
  for (const Resume::File& file : loaded.value.open_files) {
    if (!resumes || !is_on_disk(file.path)) continue;
    request.paths.push_back(file.path);
    request.known_packs[file.path] = {legend_or_none(file.legend), file.encoding};
  }
  if (request.paths.empty()) request.paths = {workbench.settings.levels()};
  // Files that are named open as they are; the games wait at their levels.

  request.then = [resumes, resume = std::move(loaded.value)](Workbench& bench) {
    if (resumes) {
      return_to(bench, resume);
    } else {
      std::ranges::move(sessions_of(resume), std::back_inserter(bench.parked));
    }
    recover_drafts(bench, resumes);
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
