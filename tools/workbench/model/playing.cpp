#include "tools/workbench/model/playing.h"

#include <algorithm>

#include "core/analysis/reach.h"
#include "core/analysis/survey.h"
#include "core/format/saved_game.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

void make_sound(Workbench& workbench, Sound sound) {
  if (workbench.settings.sound) workbench.desktop.play(sound);
}

/// A long pause is a break, not thinking.
void count_time(Workbench& workbench) {
  constexpr double kLongestThought = 120;
  const std::optional<double> last = std::exchange(workbench.game.last_move_at, workbench.now);
  if (last) workbench.session.seconds_played += std::min(workbench.now - *last, kLongestThought);
}

bool is_pack_finished(const Workbench& workbench) {
  const LevelFile* const file = current_file(workbench);
  return file != nullptr && file->pack->levels.size() > 1 &&
         std::ranges::all_of(file->pack->levels, [&](const Level& level) {
           return workbench.records.progress(board_key(level.grid)) == Progress::Solved;
         });
}

void celebrate(Workbench& workbench) {
  const Session& session = workbench.session;
  const Moves& all = session.history()->line().moves();
  const Result<SavedWin> saved =
      record_win(workbench, {all.begin(), all.begin() + session.frame()}, session.has_seen_solver);
  if (!saved) return complain(workbench, "The win is not on record: " + saved.error().text());
  workbench.game.victory = {*saved, saved->is_first && is_pack_finished(workbench),
                            session.revision()};
}

void play_moves(Workbench& workbench, const Moves& moves) {
  Session& session = workbench.session;
  if (session.history() == nullptr || moves.empty()) return;
  count_time(workbench);
  workbench.view.problem.reset();
  const bool was_solved = session.history()->is_solved();
  Sound sound = Sound::Step;
  for (const Direction direction : moves) {
    const StepResult result = session.play(direction);
    if (result == StepResult::Pushed) sound = Sound::Push;
    if (is_legal(result)) continue;
    workbench.game.bump = {direction, session.revision(), workbench.game.bump.count + 1};
    sound = Sound::Bump;
  }
  if (!was_solved && session.history()->is_solved()) {
    sound = Sound::Win;
    celebrate(workbench);
  }
  make_sound(workbench, sound);
}

bool can_point_at(const Session& session, Cell cell) {
  return session.history() != nullptr && session.shown().grid.contains(cell);
}

}  // namespace

void move(Workbench& workbench, Direction direction) { play_moves(workbench, {direction}); }

void undo_push(Workbench& workbench) {
  Session& session = workbench.session;
  if (session.history() == nullptr) return;
  if (session.frame() == 0) return session.move_cursor(&History::undo);
  session.seek(session.frames().previous_push(session.frame() + 1) - 1);
}

void redo_push(Workbench& workbench) {
  workbench.session.seek(workbench.session.frames().next_push(workbench.session.frame()));
}

void press_cell(Workbench& workbench, Cell cell) {
  const Session& session = workbench.session;
  if (!can_point_at(session, cell) || (session.shown().grid[cell] & kBox) == 0) return;
  Game::Grab& grab = workbench.game.grab;
  if (grab.revision == session.revision() && grab.box == cell) {
    grab = {};
    return;
  }
  const Board& board = session.history()->board();
  const SquareSet targets =
      push_targets(board, session.history()->position(), board.square_of(cell));
  grab = {cell, board.cells_of(targets), session.revision()};
  if (grab.targets.empty()) workbench.notice = "That box cannot be pushed from here.";
}

void release_cell(Workbench& workbench, Cell cell) {
  const Session& session = workbench.session;
  if (!can_point_at(session, cell) || (session.shown().grid[cell] & kBox) != 0) return;
  const Board& board = session.history()->board();
  const Position& position = session.history()->position();
  const Game::Grab grab = std::exchange(workbench.game.grab, {});
  const bool is_pushing = grab.revision == session.revision();
  const std::optional<Moves> moves =
      is_pushing ? push_to(board, position, board.square_of(grab.box), board.square_of(cell))
                 : shortest_walk(board, position, board.square_of(cell));
  if (moves) return play_moves(workbench, *moves);
  workbench.notice =
      (is_pushing ? "The box cannot be pushed to " : "There is no way to ") + to_string(cell) + ".";
}

void show_record(Workbench& workbench, LevelId level, const Record& record) {
  const Result<LevelFile> file = load_file(record.file, {.use_settings = false});
  if (!file) return complain(workbench, file.error().text());
  if (file->pack->levels.empty()) return complain(workbench, record.file.string() + " is damaged.");
  Result<History> history = history_of(file->pack->levels.front());
  if (!history) return complain(workbench, record.file.string() + ": " + history.error().text());

  Session session(file->pack->levels.front(), std::move(*history));
  session.source = "record";  // only a name, so that saving can never change the record
  session.has_seen_solver = record.by_solver;
  workbench.mode = Mode::Replay;
  show_session(workbench, std::move(session), level);
}

Result<SavedWin> record_win(Workbench& workbench, const Moves& moves, bool by_solver) {
  Win win{moves, workbench.settings.player(), workbench.session.seconds_played, by_solver};
  if (const LevelFile* const file = current_file(workbench)) {
    win.pack_name = file->path.filename().string();
    win.level_number = workbench.current->index + 1;
  }
  ++workbench.game.wins_recorded;
  workbench.records.refresh();
  return workbench.records.add(workbench.session.level(), win);
}

}  // namespace sokoscope
