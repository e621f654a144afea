#include "tools/workbench/model/navigation.h"

#include <algorithm>

#include "core/format/moves.h"
#include "core/format/saved_game.h"
#include "tools/app/store/fingerprint.h"
#include "tools/app/text/files.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

/// The latest session that `matches`, taken off the board or out of the parked ones.
std::optional<Session> take_session(Workbench& workbench,
                                    const std::function<bool(const Session&)>& matches) {
  if (workbench.session.holds_moves() && matches(workbench.session)) {
    return std::exchange(workbench.session, Session());
  }
  std::vector<Session>& parked = workbench.parked;
  const auto found = std::find_if(parked.rbegin(), parked.rend(), matches);
  if (found == parked.rend()) return std::nullopt;
  Session session = std::move(*found);
  parked.erase(std::next(found).base());
  return session;
}

/// An empty viewer is of no use, so it starts on the first list that the level has.
void fill_viewer(Workbench& workbench) {
  if (workbench.mode != Mode::Replay || !workbench.current) return;
  if (workbench.session.history() == nullptr || workbench.session.holds_moves()) return;
  const std::vector<StoredList> lists = workbench.library.files().lists_of(*workbench.current);
  if (lists.empty() || lists.front().list->is_reverse()) return;
  show_stored_list(workbench, 0);
  // The user did not ask for that file, so Save must not write to it.
  if (!workbench.session.is_changed())
    workbench.session.source = workbench.session.source.filename();
}

}  // namespace

void show_session(Workbench& workbench, Session session, std::optional<LevelId> level) {
  if (level != workbench.current || !level) {
    workbench.view.zoom = 1;
    workbench.editor.selection.reset();
    workbench.comparison.reset();
  }
  if (workbench.session.holds_moves()) workbench.parked.push_back(std::move(workbench.session));
  workbench.session = std::move(session);
  workbench.current = level;
  workbench.view.selected.reset();
  workbench.view.problem.reset();
  workbench.transport.is_playing = false;
  workbench.transport.running = {};
  workbench.solving.search = {};
  workbench.solving.outcome = {};
  workbench.game.last_move_at.reset();
  if (workbench.session.trace() != nullptr) workbench.mode = Mode::Replay;
  if (workbench.mode == Mode::Edit && !level) workbench.mode = Mode::Play;
}

void show_level(Workbench& workbench, LevelId id) {
  const Level& level = workbench.library.files().level(id);
  std::optional<Session> session;
  if (workbench.mode != Mode::Edit) {
    session = take_session(workbench, [&](const Session& old) {
      return old.level().grid == level.grid && (old.is_own() || workbench.mode == Mode::Replay);
    });
  }
  if (session && session->source.empty()) session->set_texts(level);
  if (workbench.session.trace() != nullptr) workbench.mode = Mode::Play;
  show_session(workbench, session ? std::move(*session) : Session(level), id);
  fill_viewer(workbench);
}

std::optional<LevelId> level_beside(const Workbench& workbench, int step) {
  if (workbench.current) return workbench.library.beside(*workbench.current, step);
  const std::vector<LevelId>& listed = workbench.library.listed();
  return listed.empty() ? std::nullopt : std::optional(listed.front());
}

std::optional<LevelId> level_of_replay(const Workbench& workbench, int file) {
  if (const std::optional<LevelId> owner = workbench.library.files().owner_of(file)) return owner;
  return workbench.library.has({file, 0}) ? std::optional(LevelId{file, 0}) : std::nullopt;
}

std::vector<int> file_with_replays(const Workbench& workbench, int file) {
  const FileSet& all = workbench.library.files();
  std::vector<int> files;
  for (int index = 0; index < std::ssize(all.files()); ++index) {
    const std::optional<LevelId> owner = all.owner_of(index);
    if (index == file || (owner && owner->file == file)) files.push_back(index);
  }
  return files;
}

Result<Session> session_of_replay(const Workbench& workbench, int file) {
  const Library& library = workbench.library;
  const LevelFile& replay = library.file(file);
  Level level;
  if (!replay.pack->levels.empty()) {
    level = replay.pack->levels.front();
  } else if (const std::optional<LevelId> owner = library.files().owner_of(file)) {
    level = library.files().level(*owner);
    level.lists = {replay.pack->moves};
  } else {
    return Error{"these moves belong to no open level", {}, replay.path.string()};
  }
  Result<History> history = history_of(level);
  if (!history) return in_file(history.error(), replay.path);
  Session session(std::move(level), std::move(*history));
  session.source = replay.path;
  session.source_fingerprint = fingerprint_of(replay.pack->text);
  return session;
}

void show_replay(Workbench& workbench, int file) {
  const std::filesystem::path path = workbench.library.file(file).path;
  const auto is_of_file = [&](const Session& old) { return old.source == path; };
  std::optional<Session> session = take_session(workbench, is_of_file);
  if (!session || !session->is_changed()) {
    Result<Session> fresh = session_of_replay(workbench, file);
    if (!fresh) complain(workbench, fresh.error().text());
    if (fresh) session = std::move(*fresh);
  }
  if (!session) return;
  workbench.mode = Mode::Replay;
  show_session(workbench, std::move(*session), level_of_replay(workbench, file));
}

void show_stored_list(Workbench& workbench, int index) {
  if (!workbench.current) return;
  const LevelId id = *workbench.current;
  const std::vector<StoredList> lists = workbench.library.files().lists_of(id);
  if (index >= std::ssize(lists)) return;
  const MoveList& list = *lists[index].list;
  const LevelFile& home = workbench.library.file(lists[index].file);
  if (list.is_reverse()) return complain(workbench, "A list for reverse mode cannot be played.");
  const Result<ParsedMoves> parsed = parse_moves(list);
  if (!parsed) {
    return complain(workbench, in_file(parsed.error(), home.path).text());
  }
  // A replay that an edit has left behind is shown on the level as it is now.
  const Level& level = workbench.library.files().level(id);
  const std::vector<Level>& boards = home.pack->levels;
  if (home.is_replay() && (boards.empty() || boards.front().grid == level.grid)) {
    show_replay(workbench, lists[index].file);
  } else if (!workbench.session.source.empty() || workbench.mode == Mode::Edit) {
    std::optional<Session> own = take_session(workbench, [&](const Session& old) {
      return old.source.empty() && old.level().grid == level.grid;
    });
    show_session(workbench, own ? std::move(*own) : Session(level), id);
  }
  if (workbench.session.history() == nullptr) {
    return complain(workbench, "Moves need a level with exactly one player.");
  }
  workbench.mode = Mode::Replay;
  workbench.transport.is_playing = false;
  workbench.session.show_branch(list.title, parsed->moves, parsed->current.value_or(0));
}

void show_problem(Workbench& workbench, const Problem& problem) {
  if (!problem.level || !workbench.library.has(*problem.level)) {
    return say(workbench, problem.message);
  }
  if (problem.list < 0 && workbench.mode == Mode::Replay) workbench.mode = Mode::Play;
  show_level(workbench, *problem.level);
  if (problem.list >= 0) {
    show_stored_list(workbench, problem.list);
    workbench.session.seek(workbench.session.frames().last_frame());
  } else if (workbench.session.history() != nullptr) {
    workbench.session.move_cursor(&History::restart);
  }
  workbench.view.problem = problem;
}

void set_mode(Workbench& workbench, Mode mode) {
  if (mode == workbench.mode) return;
  if (workbench.session.trace() != nullptr) return play_from_frame(workbench, mode);
  if (mode == Mode::Edit && !workbench.current) return new_pack(workbench);
  const Mode old = std::exchange(workbench.mode, mode);
  workbench.transport.is_playing = false;
  if (workbench.current && (old == Mode::Edit || mode == Mode::Edit)) {
    show_level(workbench, *workbench.current);
  }
  fill_viewer(workbench);
}

void forget_file(Workbench& workbench, const std::filesystem::path& path) {
  Library& library = workbench.library;
  const std::optional<int> index = library.files().find(path);
  if (!index) return;
  const std::optional<LevelId> shown = workbench.current;
  const std::filesystem::path shown_path = shown ? library.file(shown->file).path : "";
  std::vector<int> leaving = file_with_replays(workbench, *index);
  std::erase_if(leaving, [&](int file) {
    return file != *index && has_unsaved_edits(workbench, library.file(file).path);
  });
  for (const int file : leaving) drop_draft(workbench, library.file(file).path);
  workbench.solving.check = {};
  workbench.view.problem.reset();
  for (; !leaving.empty(); leaving.pop_back()) library.remove(leaving.back());
  if (!shown) return;
  if (const std::optional<int> file = library.files().find(shown_path)) {
    workbench.current = LevelId{*file, shown->index};
  } else {
    show_session(workbench, Session(), std::nullopt);
    if (!library.listed().empty()) show_level(workbench, library.listed().front());
  }
}

}  // namespace sokoscope
