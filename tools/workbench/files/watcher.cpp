#include "tools/workbench/files/watcher.h"

#include <algorithm>
#include <utility>

#include "core/format/moves/saved_game.h"
#include "tools/app/documents/open.h"

namespace sokoscope {
namespace {

/// The same board, else the same title, else the same number.
std::optional<int> find_again(const std::vector<Level>& levels, const Level& old, int old_index) {
  const bool has_number = old_index < std::ssize(levels);
  const auto has_board = [&](const Level& level) { return level.grid == old.grid; };
  const auto has_title = [&](const Level& level) {
    return !level.title.empty() && level.title == old.title;
  };
  if (has_number && has_board(levels[old_index])) return old_index;
  auto found = std::ranges::find_if(levels, has_board);
  if (found == levels.end() && has_number && has_title(levels[old_index])) return old_index;
  if (found == levels.end()) found = std::ranges::find_if(levels, has_title);
  if (found != levels.end()) return static_cast<int>(found - levels.begin());
  return has_number ? std::optional(old_index) : std::nullopt;
}

}  // namespace

void Watcher::update() {
  constexpr std::size_t kFilesEachRound = 256;
  if (shell_.now - polled_at_ < Shell::kPollSeconds || reading_.is_running()) return;
  polled_at_ = shell_.now;
  const Document* const shown = board_.document();
  if (shown != nullptr && poll(*shown)) return;
  const std::map<DocumentId, Document>& documents = library_.documents();
  for (std::size_t count = std::min(documents.size(), kFilesEachRound); count > 0; --count) {
    auto next = documents.upper_bound(polled_last_);
    if (next == documents.end()) next = documents.begin();
    polled_last_ = next->first;
    if (&next->second != shown && poll(next->second)) return;
  }
}

/// Starts reading a file that has changed and then stood still for a round, and says whether it
/// did.
bool Watcher::poll(const Document& document) {
  if (!document.is_on_disk()) return false;
  const FileStamp stamp = stamp_of(document.path());
  const bool stands_still = std::exchange(seen_[document.id()], stamp) == stamp;
  if (stamp == document.version().stamp || !stands_still) return false;
  library_.set_stamp(document.id(), stamp);
  if (stamp == FileStamp{}) {
    shell_.messages.notify(document.path().string() +
                           " is gone from the disk. It stays open here.");
    return false;
  }
  reading_ = shell_.background.start([this, id = document.id(),
                                      old = document.version()](const Background::Worker& worker) {
    Result<LevelFile> file = load_file(old.file.path, old.reload_options());
    if (file) file->origin = old.file.origin;
    worker.post([this, id, old, file] {
      // It may have been closed, saved or opened again meanwhile.
      const Document* const now = library_.find(id);
      if (now == nullptr || now->file().pack != old.file.pack) return;
      take_reloaded(id, file ? Result<FileVersion>({*file, old.options, old.stamp}) : file.error());
    });
  });
  return true;
}

void Watcher::take_reloaded(DocumentId id, const Result<FileVersion>& version) {
  const Document& document = library_.document(id);
  Messages& messages = shell_.messages;
  if (document.has_unsaved_edits()) {
    return messages.error(document.path().string() +
                          " has changed on disk. Your unsaved edits are kept.");
  }
  if (!version) return messages.notify("Not reloaded: " + version.error().text());
  if (version->file.is_empty()) {
    return messages.notify("Not reloaded: " + document.path().string() +
                           " no longer holds a level.");
  }
  note_position();
  library_.open({*version});
  messages.notify("Reloaded " + document.name());
  const bool holds_level = position_.level && position_.level->document == id;
  if (holds_level) follow_level(document);
  const Document* const source = library_.find(board_.session().source);
  if (source != nullptr && source->is_replay() &&
      (source == &document || (holds_level && source->is_moves_only()))) {
    follow_replay(source->id());
  }
  navigator_.follow_library();
  position_.revision = board_.session().revision();
}

void Watcher::note_position() {
  const Session& session = board_.session();
  const std::optional<LevelRef> level = board_.level();
  const bool is_same_pack =
      !level || (position_.level && position_.level->document == level->document);
  if (position_.revision == session.revision() && is_same_pack) return;
  position_ = {.level = level,
               .game = session.level(),
               .frame = session.frame(),
               .revision = session.revision()};
  if (session.game() != nullptr) position_.branch = session.branch_index();
  if (const History* const history = session.history()) {
    position_.branch = history->branch_index();
    position_.game = with_history(session.level(), *history, CursorMark::Always);
    if (!history->can_undo() && !history->can_redo()) position_.game.lists.clear();
  }
}

void Watcher::follow_level(const Document& pack) {
  const std::optional<int> index =
      find_again(pack.file().pack->levels, position_.game, position_.level->index);
  board_.set_level(index ? std::optional(LevelRef{pack.id(), *index}) : std::nullopt);
  Session& old = board_.session();
  if (!index || !old.source.empty()) return;
  Level level = pack.level(*index);
  if (level.grid == old.level().grid) return old.set_texts(level);
  if (old.game() != nullptr) {
    level.lists.clear();
    return replace_session(Session(level, *old.game()));
  }
  level.lists = position_.game.lists;
  Result<History> history = history_of(level);
  Session session = history ? Session(level, std::move(*history)) : Session(level);
  session.has_seen_solver = old.has_seen_solver;
  session.timer = old.timer;
  replace_session(std::move(session));
}

void Watcher::follow_replay(DocumentId replay) {
  if (board_.session().is_changed()) {
    return shell_.messages.error(board_.session().source.string() +
                                 " has changed on disk. Your unsaved moves are kept.");
  }
  Result<Session> session = session_of_replay(library_, replay, shell_);
  if (!session) return shell_.messages.notify("Not reloaded: " + session.error().text());
  replace_session(std::move(*session));
}

/// The activity goes on, so that the view is not disturbed.
void Watcher::replace_session(Session session) {
  Session& shown = board_.session() = std::move(session);
  if (!shown.has_branches()) return;
  const bool has_branch = position_.branch < shown.branch_count();
  board_.switch_to_branch(has_branch ? position_.branch : shown.branch_index(), position_.frame);
}

}  // namespace sokoscope
