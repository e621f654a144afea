#include "tools/workbench/play/play_activity.h"

#include <algorithm>

#include "core/analysis/reach.h"
#include "core/analysis/survey.h"

namespace sokoscope {

void PlayActivity::record_win() {
  Session& session = board_.session();
  const Moves& all = session.history()->line().moves();
  session.timer.pause();
  const Result<SavedWin> saved =
      records_.add(session.level(), board_.level(),
                   {.moves = {all.begin(), all.begin() + session.frame()},
                    .seconds = session.timer.seconds(),
                    .by_solver = session.has_seen_solver});
  if (!saved) return shell_.messages.error("The win was not recorded: " + saved.error().text());
  const bool finishes_pack =
      saved->is_first && board_.has_level() && records_.is_finished(board_.level()->document);
  victory_ = {{*saved, finishes_pack}, session.revision()};
}

void PlayActivity::play_moves(const Moves& moves) {
  Session& session = board_.session();
  if (own_game() != nullptr) {
    for (const Direction direction : moves) session.type({letter_of(direction)});
  }
  if (!has_game() || moves.empty()) return;
  session.timer.note_move(shell_.now);
  const bool was_solved = session.history()->is_solved();
  const int from = session.frame();
  Sound sound = Sound::Step;
  for (const Direction direction : moves) {
    const StepResult result = session.play(direction);
    if (result == StepResult::Pushed) sound = Sound::Push;
    if (is_legal(result)) continue;
    bump_ = {{direction, bump_.value.count + 1}, session.revision()};
    sound = Sound::Bump;
  }
  if (session.frame() > from) {
    const int branch = session.history()->branch_index();
    std::erase_if(gestures_,
                  [&](const Gesture& old) { return old.branch == branch && old.to() > from; });
    if (moves.size() > 1) gestures_.push_back({branch, from, moves});
  }
  if (!was_solved && session.history()->is_solved()) {
    sound = Sound::Win;
    record_win();
  }
  if (shell_.settings().sound) shell_.desktop.play(sound);
}

bool PlayActivity::can_point_at(Cell cell) const {
  return has_game() && board_.session().shown().grid.contains(cell);
}

void PlayActivity::press_cell(Cell cell) {
  const Session& session = board_.session();
  if (!can_point_at(cell) || (session.shown().grid[cell] & kBox) == 0) return;
  if (grab() != nullptr && grab()->box == cell) return dismiss();
  const Board& board = session.history()->board();
  const SquareSet targets =
      push_targets(board, session.history()->position(), board.square_of(cell));
  grab_ = {{cell, board.cells_of(targets)}, session.revision()};
  if (grab()->targets.empty()) shell_.messages.set_status("That box cannot be pushed from here.");
}

/// Over plain floor, and with a last step into whatever is on `cell`. The game says what comes of
/// it.
void PlayActivity::walk_in_game(Cell cell) {
  Grid grid = board_.session().shown().grid;
  if (!grid.contains(cell) || (grid[cell] & kWall) || !own_game()->typed().empty()) return;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    Flags& flags = grid[grid.cell_at(index)];
    const bool is_plain = (flags & ~kWholeGoal) == kFloor || grid.cell_at(index) == cell;
    flags = flags & kPlayer ? kPlayer : is_plain ? kFloor : kWall;
  }
  const Board board(grid);
  const std::optional<Position> position = board.position_of(grid);
  const std::optional<Moves> moves =
      position ? shortest_walk(board, *position, board.square_of(cell)) : std::nullopt;
  if (moves) return play_moves(*moves);
  shell_.messages.set_status("No plain floor leads to " + to_string(cell) + ".");
}

void PlayActivity::release_cell(Cell cell) {
  if (own_game() != nullptr) return walk_in_game(cell);
  const Session& session = board_.session();
  if (!can_point_at(cell) || (session.shown().grid[cell] & kBox) != 0) return;
  const Board& board = session.history()->board();
  const Position& position = session.history()->position();
  const bool is_pushing = grab() != nullptr;
  const std::optional<Moves> moves =
      is_pushing ? push_to(board, position, board.square_of(grab()->box), board.square_of(cell))
                 : shortest_walk(board, position, board.square_of(cell));
  dismiss();
  if (moves) return play_moves(*moves);
  shell_.messages.set_status(
      (is_pushing ? "The box cannot be pushed to " : "The player cannot walk to ") +
      to_string(cell) + ".");
}

/// Only a gesture whose moves are still on the line counts: a paste or a reload may have replaced
/// them.
const PlayActivity::Gesture* PlayActivity::find_gesture(
    const std::function<bool(const Gesture&)>& matches) const {
  const History& history = *board_.session().history();
  const Moves& line = history.line().moves();
  const auto found = std::ranges::find_if(gestures_, [&](const Gesture& gesture) {
    return matches(gesture) && gesture.branch == history.branch_index() &&
           gesture.to() <= std::ssize(line) &&
           std::equal(gesture.moves.begin(), gesture.moves.end(), line.begin() + gesture.from);
  });
  return found == gestures_.end() ? nullptr : &*found;
}

bool PlayActivity::can_undo() const {
  if (own_game() != nullptr) return own_game()->can_undo();
  return has_game() && board_.session().history()->can_undo();
}

bool PlayActivity::can_redo() const {
  if (own_game() != nullptr) return own_game()->can_redo();
  return has_game() && board_.session().history()->can_redo();
}

void PlayActivity::undo() {
  Session& session = board_.session();
  if (own_game() != nullptr) return session.move_in_game(&external::GameHistory::undo);
  const Gesture* const gesture =
      find_gesture([&](const Gesture& one) { return one.to() == session.frame(); });
  gesture != nullptr ? session.seek(gesture->from) : session.move_cursor(&History::undo);
}

void PlayActivity::redo() {
  Session& session = board_.session();
  if (own_game() != nullptr) return session.seek(session.frame() + 1);
  const int from = session.frame();
  session.move_cursor(&History::redo);
  if (session.frame() != from + 1) return;  // it was a restart that was done again
  const Gesture* const gesture = find_gesture([&](const Gesture& one) { return one.from == from; });
  if (gesture != nullptr) session.seek(gesture->to());
}

void PlayActivity::undo_push() {
  Session& session = board_.session();
  if (session.frame() == 0 && has_game()) return session.move_cursor(&History::undo);
  session.seek(session.frames().previous_push(session.frame() + 1) - 1);
}

void PlayActivity::redo_push() {
  Session& session = board_.session();
  session.seek(session.frames().next_push(session.frame()));
}

ActionsOn<PlayActivity> PlayActivity::actions() {
  using Id = ActionId;
  const auto moving = [](Direction direction) {
    return with(&PlayActivity::play_moves, Moves{direction});
  };
  const auto has_game = &PlayActivity::can_move;
  return {
      {Id::MoveUp, "Move Up", {"Up", "W", "Pad Up"}, moving(Direction::Up), has_game, kInPlay},
      {Id::MoveLeft,
       "Move Left",
       {"Left", "A", "Pad Left"},
       moving(Direction::Left),
       has_game,
       kInPlay},
      {Id::MoveDown,
       "Move Down",
       {"Down", "S", "Pad Down"},
       moving(Direction::Down),
       has_game,
       kInPlay},
      {Id::MoveRight,
       "Move Right",
       {"Right", "D", "Pad Right"},
       moving(Direction::Right),
       has_game,
       kInPlay},
      {Id::UndoPush, "Undo Push", {"Shift+U"}, &PlayActivity::undo_push, has_game, kInPlay},
      {Id::RedoPush, "Redo Push", {"Shift+Y"}, &PlayActivity::redo_push, has_game, kInPlay},
  };
}

}  // namespace sokoscope
