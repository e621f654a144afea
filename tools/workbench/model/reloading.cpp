#include "tools/workbench/model/reloading.h"

#include <algorithm>

#include "core/debug/trace/reader.h"
#include "core/format/saved_game.h"
#include "tools/app/store/fingerprint.h"
#include "tools/app/text/files.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

void take_bearings(Workbench& workbench) {
  const Session& session = workbench.session;
  Watch::Bearings& bearings = workbench.watch.bearings;
  const LevelFile* const file = current_file(workbench);
  if (bearings.revision == session.revision() && (file == nullptr || file->path == bearings.file))
    return;
  bearings = {.game = session.level(), .frame = session.frame(), .revision = session.revision()};
  if (const History* const history = session.history()) {
    bearings.branch = history->branch_index();
    bearings.game = with_history(session.level(), *history, CursorMark::Always);
    if (!history->can_undo() && !history->can_redo()) bearings.game.lists.clear();
  }
  if (file != nullptr) {
    bearings.file = file->path;
    bearings.index = workbench.current->index;
  }
}

/// The same board, else the same title, else the same number.
std::optional<int> find_again(const std::vector<Level>& levels, const Watch::Bearings& bearings) {
  const bool has_number = bearings.index < std::ssize(levels);
  const auto has_board = [&](const Level& level) { return level.grid == bearings.game.grid; };
  const auto has_title = [&](const Level& level) {
    return !level.title.empty() && level.title == bearings.game.title;
  };
  if (has_number && has_board(levels[bearings.index])) return bearings.index;
  auto found = std::ranges::find_if(levels, has_board);
  if (found == levels.end() && has_number && has_title(levels[bearings.index]))
    return bearings.index;
  if (found == levels.end()) found = std::ranges::find_if(levels, has_title);
  if (found != levels.end()) return static_cast<int>(found - levels.begin());
  return has_number ? std::optional(bearings.index) : std::nullopt;
}

/// Replaces the session without disturbing the view.
void swap_session(Workbench& workbench, Session session) {
  const Watch::Bearings& bearings = workbench.watch.bearings;
  if (session.history() != nullptr && bearings.branch < std::ssize(session.history()->branches())) {
    session.move_cursor([&](History& history) { history.switch_branch(bearings.branch, 0); });
  }
  session.seek(bearings.frame);
  workbench.session = std::move(session);
  workbench.transport.is_playing = false;
  workbench.view.problem.reset();
}

void follow_level(Workbench& workbench, int file) {
  const Watch::Bearings& bearings = workbench.watch.bearings;
  const std::vector<Level>& levels = workbench.library.file(file).pack->levels;
  const std::optional<int> index = find_again(levels, bearings);
  workbench.current = index ? std::optional(LevelId{file, *index}) : std::nullopt;
  if (!index && workbench.mode == Mode::Edit) workbench.mode = Mode::Play;
  if (!index || !workbench.session.source.empty()) return;
  Level level = levels[*index];
  if (level.grid == workbench.session.level().grid) return workbench.session.set_texts(level);
  level.lists = bearings.game.lists;
  Result<History> history = history_of(level);
  Session session = history ? Session(level, std::move(*history)) : Session(level);
  session.has_seen_solver = workbench.session.has_seen_solver;
  session.seconds_played = workbench.session.seconds_played;
  swap_session(workbench, std::move(session));
}

void follow_replay(Workbench& workbench, int file) {
  if (workbench.session.is_changed()) {
    return complain(workbench, workbench.session.source.string() +
                                   " has changed on disk. Your unsaved moves are kept.");
  }
  Result<Session> session = session_of_replay(workbench, file);
  if (!session) return say(workbench, "Not reloaded: " + session.error().text());
  swap_session(workbench, std::move(*session));
}

void take_reloaded(Workbench& workbench, const std::filesystem::path& path,
                   const Result<LevelFile>& file) {
  const std::optional<int> index = workbench.library.files().find(path);
  if (!index) return;
  if (has_unsaved_edits(workbench, path)) {
    return complain(workbench,
                    path.string() + " has changed on disk. Your unsaved edits are kept.");
  }
  if (!file) return say(workbench, "Not reloaded: " + file.error().text());
  if (file->pack->levels.empty() && file->pack->format != PackFormat::MovesOnly) {
    return say(workbench, "Not reloaded: " + path.string() + " holds no level now.");
  }
  take_bearings(workbench);
  drop_draft(workbench, path);
  workbench.library.put({*file});
  say(workbench, "Reloaded " + path.filename().string());

  if (workbench.watch.bearings.file == path) follow_level(workbench, *index);
  const std::optional<int> source = workbench.library.files().find(workbench.session.source);
  const bool plays_on_it = source && workbench.library.file(*source).pack->levels.empty() &&
                           workbench.watch.bearings.file == path;
  if (source == index || plays_on_it) follow_replay(workbench, *source);
  workbench.watch.bearings.revision = workbench.session.revision();
}

void reload_trace(Workbench& workbench, const std::filesystem::path& path) {
  workbench.watch.reading = workbench.background.start(
      [path, options = workbench.opening.trace_options,
       encoding = workbench.opening.named_encodings[path]](const Background::Worker& worker) {
        const Result<DecodedText> file = read_text(path, encoding);
        Result<Trace> read = file ? read_trace(file->text, options) : file.error();
        if (!read) {
          return worker.post([error = in_file(read.error(), path)](Workbench& bench) {
            say(bench, "Not reloaded: " + error.text());
          });
        }
        worker.post(
            [path, trace = std::make_shared<const Trace>(std::move(*read))](Workbench& bench) {
              if (bench.session.source != path) return;
              take_bearings(bench);
              Session session(trace);
              session.source = path;
              swap_session(bench, std::move(session));
              bench.watch.bearings.revision = bench.session.revision();
            });
      });
}

void reload_file(Workbench& workbench, const LevelFile& old) {
  workbench.watch.reading =
      workbench.background.start([old, encoding = workbench.opening.named_encodings[old.path]](
                                     const Background::Worker& worker) {
        Result<LevelFile> file = load_file(old.path, {old.pack->legend, encoding});
        if (file) file->origin = old.origin;
        worker.post(
            [path = old.path, file](Workbench& bench) { take_reloaded(bench, path, file); });
      });
}

/// Says whether the file is to be read again. A log may never stand still, so it is read at once.
bool poll(Workbench& workbench, const std::filesystem::path& path, bool is_log) {
  const auto found = workbench.watch.entries.find(path);
  if (found == workbench.watch.entries.end()) return false;
  Watch::Entry& entry = found->second;
  const FileStamp stamp = stamp_of(path);
  const bool stands_still = std::exchange(entry.seen, stamp) == stamp;
  if (stamp == entry.read || !(stands_still || is_log)) return false;
  entry.read = stamp;
  if (stamp != FileStamp{}) return true;
  say(workbench, path.string() + " is gone from the disk. It stays open here.");
  return false;
}

}  // namespace

FileStamp stamp_of(const std::filesystem::path& path) {
  std::error_code error;
  FileStamp stamp{std::filesystem::last_write_time(path, error)};
  if (!error) stamp.size = std::filesystem::file_size(path, error);
  return error ? FileStamp{} : stamp;
}

bool differs_on_disk(const LevelFile& file, const std::string& fingerprint) {
  const auto matches = [&](std::string_view encoding) {
    const Result<DecodedText> read = read_text(file.path, encoding);
    return read && fingerprint_of(read->text) == fingerprint;
  };
  return stamp_of(file.path) != FileStamp{} && !matches({}) && !matches(file.encoding.name);
}

void watch_files(Workbench& workbench) {
  constexpr std::size_t kFilesEachRound = 256;
  Watch& watch = workbench.watch;
  if (workbench.now - watch.polled_at < Watch::kInterval || watch.reading.is_running()) return;
  watch.polled_at = workbench.now;
  if (workbench.session.trace() != nullptr && poll(workbench, workbench.session.source, true)) {
    return reload_trace(workbench, workbench.session.source);
  }
  const std::vector<LevelFile>& files = workbench.library.files().files();
  const LevelFile* const shown = current_file(workbench);
  if (shown != nullptr && poll(workbench, shown->path, false))
    return reload_file(workbench, *shown);
  for (std::size_t count = std::min(files.size(), kFilesEachRound); count > 0; --count) {
    const LevelFile& file = files[watch.next_file++ % files.size()];
    if (&file != shown && poll(workbench, file.path, false)) return reload_file(workbench, file);
  }
}

}  // namespace sokoscope
