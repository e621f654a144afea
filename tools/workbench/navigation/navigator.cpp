#include "tools/workbench/navigation/navigator.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "core/format/moves/moves.h"
#include "core/format/moves/saved_game.h"
#include "core/model/limits.h"
#include "core/text/display.h"
#include "tools/app/documents/open.h"
#include "tools/app/documents/replay_file.h"
#include "tools/host/files.h"
#include "tools/workbench/library/game_analysis.h"

namespace sokoscope {

namespace {

bool is_same_level(const Level& one, const Level& other) {
  return one.grid == other.grid && has_same_strays(one, other);
}

}  // namespace

Navigator::Navigator(Library& library, Analysis& analysis, RecordBook& records,
                     const LevelFilter& levels, BoardState& board, Shell& shell)
    : library_(library),
      analysis_(analysis),
      records_(records),
      levels_(levels),
      board_(board),
      shell_(shell),
      search_(board, analysis, shell, [this](const WinningLine& line) { show_solution(line); }),
      activity_(std::in_place_type<PlayActivity>, board, records, shell) {}

/// The one place that sets the mode, and that resets what belonged to the activity before.
void Navigator::start_activity(Mode mode) {
  reverse_.close();
  shell_.dialogs.close_if_about_board();
  board_.clear_selection();
  board_.session().timer.pause();
  if (mode != Mode::Trace) log_.reset();
  switch (mode) {
    case Mode::Play: activity_.emplace<PlayActivity>(board_, records_, shell_); break;
    case Mode::Replay: activity_.emplace<ReplayActivity>(board_, shell_); break;
    case Mode::Edit:
      activity_.emplace<EditActivity>(board_, library_, analysis_, edit_tools_, shell_);
      break;
    case Mode::Pack:
      activity_.emplace<PackActivity>(board_, library_, analysis_, records_, pack_view_options_,
                                      shell_);
      break;
    case Mode::Trace: activity_.emplace<TraceActivity>(board_, shell_, log_); break;
    case Mode::Debug: activity_.emplace<DebugActivity>(); break;
  }
  follow_game();
}

void Navigator::follow_game() {
  if (mode() == Mode::Play || mode() == Mode::Replay) board_.follow_game();
}

void Navigator::show(Mode mode, Session session, std::optional<LevelRef> level) {
  if (!level || level != board_.level()) shell_.view.zoom = 1;
  if (const auto* const tracing = activity<TraceActivity>()) {
    logs_.set_frame(tracing->log(), board_.session().frame());
  }
  search_.reset();
  board_.show(std::move(session), level);
  start_activity(mode);
}

Viewer* Navigator::viewer() {
  if (Viewer* const replay = activity<ReplayActivity>()) return replay;
  return activity<TraceActivity>();
}

const Viewer* Navigator::viewer() const {
  if (const Viewer* const replay = activity<ReplayActivity>()) return replay;
  return activity<TraceActivity>();
}

const replay::LosingMove* Navigator::losing_move() const {
  const auto* const replay = activity<ReplayActivity>();
  return replay != nullptr ? replay->losing_move() : nullptr;
}

const Legend& Navigator::legend() const {
  static const Legend none;
  if (log_) return log_->reading.trace.legend;
  return board_.has_level() ? board_.document()->file().pack->legend : none;
}

void Navigator::set_mode(Mode mode) {
  const Mode old = this->mode();
  if (mode == old || (old == Mode::Trace && mode == Mode::Replay)) return;
  if (old == Mode::Debug) show_first_level();
  if (old == Mode::Trace && mode != Mode::Pack) {
    const Session& session = board_.session();
    const std::string name =
        fmt::format("Frame {} of {}", session.frame(), session.source.stem().string());
    return show_level(library_.add_unfiled(name, {session.shown().grid, name}), mode);
  }
  if (mode == Mode::Pack && !board_.has_level() && level_beside(1))
    return show_level(*level_beside(1), mode);
  if (changes_pack(mode) && !board_.has_level()) return new_pack();
  if (board_.has_level() && (changes_pack(old) || changes_pack(mode))) {
    return show_level(*board_.level(), mode);
  }
  start_activity(mode);
  fill_viewer();
}

Viewer& Navigator::start_viewer() {
  set_mode(Mode::Replay);
  return *viewer();
}

EditActivity& Navigator::start_editor() {
  set_mode(Mode::Edit);
  return *activity<EditActivity>();
}

PackActivity& Navigator::start_pack_view() {
  set_mode(Mode::Pack);
  return *activity<PackActivity>();
}

void Navigator::new_pack() {
  show_level(library_.add_unfiled("New pack", new_level("Level 1")), Mode::Edit);
}

void Navigator::show_level(LevelRef level) {
  show_level(level, mode() == Mode::Trace || mode() == Mode::Debug ? Mode::Play : mode());
}

void Navigator::show_level(LevelRef level, Mode mode) {
  const Level& content = library_.level(level);
  std::optional<Session> game;
  if (!changes_pack(mode)) {
    game = board_.take_game([&](const Session& old) {
      return is_same_level(old.level(), content) && (old.is_own() || mode == Mode::Replay);
    });
  }
  if (game && game->source.empty()) game->set_texts(content);
  show(mode, game ? std::move(*game) : Session(content), level);
  fill_viewer();
}

void Navigator::show_first_level() {
  const std::optional<LevelRef> first = levels_.beside(std::nullopt, 1);
  first ? show_level(*first, Mode::Play) : show(Mode::Play, Session(), std::nullopt);
}

/// An empty viewer is of no use, so it starts on the first list that the level has.
void Navigator::fill_viewer() {
  if (mode() != Mode::Replay || !board_.has_level()) return;
  Session& session = board_.session();
  if (!session.has_branches() || session.holds_moves()) return;
  const std::vector<DocumentList> lists = library_.lists_of(*board_.level());
  if (lists.empty() || lists.front().list->is_reverse()) return;
  show_stored_list(0);
  // The user did not ask for that file, so Save must not write to it.
  if (!session.is_changed()) session.source = session.source.filename();
}

void Navigator::show_replay(DocumentId replay) {
  const std::filesystem::path& path = library_.document(replay).path();
  std::optional<Session> game =
      board_.take_game([&](const Session& old) { return old.source == path; });
  if (!game || !game->is_changed()) {
    Result<Session> fresh = session_of_replay(library_, replay, shell_);
    if (!fresh) shell_.messages.error(fresh.error().text());
    if (fresh) game = std::move(*fresh);
  }
  if (game) show(Mode::Replay, std::move(*game), library_.level_of_replay(replay));
}

void Navigator::show_stored_list(int index) {
  const std::optional<LevelRef> place = board_.level();
  const std::vector<DocumentList> lists =
      place ? library_.lists_of(*place) : std::vector<DocumentList>{};
  if (index >= std::ssize(lists)) return;
  if (analysis_.game() != nullptr) return show_list_in_game(*place, lists[index]);
  const MoveList& list = *lists[index].list;
  const Document& home = library_.document(lists[index].document);
  if (list.is_reverse()) {
    show_level(*place, Mode::Play);
    return reverse_.open_list(list);
  }
  const Result<ParsedMoves> parsed = parse_moves(list);
  if (!parsed) return shell_.messages.error(in_file(parsed.error(), home.path()).text());
  const Level& level = library_.level(*place);
  if (level.grid.count(kPlayer) != 1)
    return shell_.messages.error("Moves need a level with exactly one player.");

  // A replay that an edit has left behind is shown on the level as it is now.
  if (home.is_replay() && (home.is_moves_only() || home.replay()->grid == level.grid)) {
    show_replay(home.id());
  } else {
    std::optional<Session> own = board_.take_game(
        [&](const Session& old) { return old.source.empty() && old.level().grid == level.grid; });
    show(Mode::Replay, own ? std::move(*own) : Session(level), place);
  }
  if (mode() != Mode::Replay || !has_game()) return;
  board_.session().show_branch(list.title, parsed->moves, parsed->current.value_or(0));
}

void Navigator::show_list_in_game(LevelRef level, const DocumentList& list) {
  const Document& home = library_.document(list.document);
  Result<external::ParsedGameMoves> parsed = external::parse_game_moves(*list.list);
  if (!parsed) return shell_.messages.error(in_file(parsed.error(), home.path()).text());
  const Level& content = library_.level(level);
  if (home.is_replay() && (home.is_moves_only() || home.replay()->grid == content.grid)) {
    show_replay(home.id());
  } else {
    std::optional<Session> own = board_.take_game([&](const Session& old) {
      return old.source.empty() && is_same_level(old.level(), content);
    });
    show(Mode::Replay, own ? std::move(*own) : Session(content), level);
  }
  if (mode() != Mode::Replay || !has_any_game()) return;
  board_.session().show_game_branch(list.list->title, std::move(parsed->moves),
                                    parsed->current.value_or(0));
}

void Navigator::show_record(LevelRef level, const Record& record) {
  const Result<LevelFile> file = load_file(record.file, {.use_settings = false});
  if (!file) return shell_.messages.error(file.error().text());
  if (file->pack->levels.empty())
    return shell_.messages.error(record.file.string() + " is damaged.");
  Result<History> history = history_of(file->pack->levels.front());
  if (!history) return shell_.messages.error(in_file(history.error(), record.file).text());
  Session session(file->pack->levels.front(), std::move(*history));
  session.source = "record";  // only a name, so that saving can never change the record
  session.has_seen_solver = record.by_solver;
  show(Mode::Replay, std::move(session), level);
}

void Navigator::show_log(std::shared_ptr<LogFile> log) {
  log_ = std::move(log);
  show(Mode::Trace, session_of(*log_), std::nullopt);
  board_.session().seek(logs_.frame_of(*log_));
  shell_.view.show_panel(PanelId::Problems);
}

void Navigator::open_log(const std::shared_ptr<LogFile>& log) {
  logs_.add(log);
  show_log(log);
  shell_.view.show_panel(PanelId::Logs);
}

void Navigator::close_log(const LogFile& log) {
  const bool is_shown = log_.get() == &log;
  const std::shared_ptr<LogFile> next = logs_.remove(log);
  if (is_shown) next ? show_log(next) : show_first_level();
}

void Navigator::show_finding(const LevelFinding& finding) {
  if (!finding.level || !library_.has(*finding.level))
    return shell_.messages.notify(finding.message);
  const bool is_of_list = finding.list >= 0;
  show_level(*finding.level, mode() == Mode::Edit && !is_of_list ? Mode::Edit : Mode::Play);
  Session& session = board_.session();
  if (is_of_list) {
    show_stored_list(finding.list);
    session.seek(session.frames().last_frame());
  } else if (has_game()) {
    session.move_cursor(&History::restart);
  }
  if (session.game() != nullptr) {
    const bool has_move = !is_of_list || finding.move > 0 || finding.rule == kReplayChanged;
    board_.switch_to_branch(session.branch_index(), has_move ? finding.move : kMaxMoves);
  }
  board_.mark_finding(finding);
}

void Navigator::show_solution(const WinningLine& line) {
  Session& session = board_.session();
  if (session.game() != nullptr) {
    if (mode() != Mode::Replay) start_activity(Mode::Replay);
    return session.show_game_branch(line.name, line.game_moves, line.from_frame);
  }
  if (!has_game() || session.level().grid != line.grid) {
    show(Mode::Replay, Session(Level{line.grid, line.name}), std::nullopt);
  } else if (mode() != Mode::Replay) {
    start_activity(Mode::Replay);
  }
  session.show_branch(line.name, line.moves, line.from_frame);
  session.has_seen_solver = true;

  const auto is_same = [&](const Record& record) {
    return record.by_solver && record.moves == std::ssize(line.moves);
  };
  if (std::ranges::any_of(records_.of(line.grid), is_same)) return;
  const Result<SavedWin> saved =
      records_.add(session.level(), board_.level(), {.moves = line.moves, .by_solver = true});
  if (!saved) shell_.messages.error("The solution was not recorded: " + saved.error().text());
}

void Navigator::go_to_frame(int frame) {
  if (frame > 0 && !board_.has_frames()) set_mode(Mode::Replay);
  const external::GameHistory* const game = board_.session().game();
  const int last = game != nullptr ? static_cast<int>(game->line().moves().size())
                                   : board_.session().frames().last_frame();
  if (frame > last) {
    shell_.messages.error(
        fmt::format("There is no frame {}: the last is {}.", grouped(frame), grouped(last)));
  }
  board_.session().seek(frame);
}

void Navigator::toggle_reverse() {
  if (reverse_.game() != nullptr) return reverse_.close();
  if (mode() != Mode::Edit && mode() != Mode::Play) set_mode(Mode::Play);
  reverse_.open();
}

void Navigator::show_meeting(const ReverseGame::Meeting& meeting) {
  const Grid grid = board_.session().level().grid;
  start_activity(Mode::Replay);
  board_.session().show_branch("Solution, joined with the reverse game", meeting.solution,
                               meeting.frame);
  board_.session().mark_changed();
  analysis_.learn(grid, verdict_of(grid, meeting.solution));
  shell_.messages.notify("The forward and reverse games meet here. Space plays them as one.");
}

void Navigator::follow_library() {
  const std::optional<LevelRef> level = board_.level();
  board_.set_level(level);
  if (!changes_pack(mode())) return;
  if (!level) return start_activity(Mode::Play);
  if (library_.level(*level).grid != board_.session().level().grid) return show_level(*level);
  if (auto* const pack = activity<PackActivity>()) pack->refresh();
}

void Navigator::update(double seconds) {
  if (board_.follow_doubts()) search_.reset();
  if (std::exchange(game_version_, analysis_.game_version()) != analysis_.game_version()) {
    search_.reset();
  }
  follow_game();
  reverse_.update(mode() == Mode::Play);
  if (auto* const replay = activity<ReplayActivity>()) replay->update(seconds);
  if (auto* const trace = activity<TraceActivity>()) trace->update(seconds);
  if (auto* const editor = activity<EditActivity>()) editor->update();
  if (auto* const pack = activity<PackActivity>()) pack->update();
}

}  // namespace sokoscope
