#include "tools/cli/terminal/game.h"

#include <fmt/core.h>

#include "core/text/display.h"

namespace sokoscope {

TerminalGame::TerminalGame(std::vector<GameLevel> levels, std::optional<int> first,
                           std::string player, Records& records)
    : levels_(std::move(levels)), player_(std::move(player)), records_(records) {
  for (int index = 0; index < level_count(); ++index) {
    if (is_solved(index)) {
      ++solved_count_;
    } else if (!first) {
      first = index;
    }
  }
  open(first.value_or(0));
}

const History* TerminalGame::history() const {
  const auto attempt = attempts_.find(current_);
  return attempt == attempts_.end() ? nullptr : &attempt->second.history;
}

void TerminalGame::press(GameKey key) {
  const bool is_won = history() != nullptr && history()->is_solved();
  if (key == GameKey::NextLevel || (key == GameKey::Continue && is_won)) {
    open((current_ + 1) % level_count());
  } else if (key == GameKey::PreviousLevel) {
    open((current_ + level_count() - 1) % level_count());
  } else if (history() != nullptr && key <= GameKey::Restart && (!is_won || key > GameKey::Left)) {
    play(key, attempts_.at(current_));
  }
}

void TerminalGame::open(int index) {
  if (history() != nullptr) attempts_.at(current_).timer.pause();
  current_ = index;
  message_.clear();
  const Grid& grid = level().level->grid;
  auto board = std::make_shared<const Board>(grid);
  if (std::optional<Position> start = board->position_of(grid)) {
    attempts_.try_emplace(index,
                          Attempt{History(std::move(board), std::move(*start)), PlayTimer()});
  } else {
    message_ = fmt::format("This level cannot be played: it has {}.",
                           counted(grid.count(kPlayer), "player"));
  }
  read_records();
}

void TerminalGame::play(GameKey key, Attempt& attempt) {
  History& history = attempt.history;
  message_.clear();
  const bool was_won = history.is_solved();
  if (key == GameKey::Undo) {
    history.undo();
  } else if (key == GameKey::Redo) {
    history.redo();
  } else if (key == GameKey::Restart) {
    history.restart();
  } else {
    attempt.timer.note_move(clock_.seconds());
    history.play(static_cast<Direction>(key));
  }
  if (history.is_solved() && !was_won) record_win(attempt);
}

void TerminalGame::record_win(Attempt& attempt) {
  const Line& line = attempt.history.line();
  const int moves = attempt.history.frame();
  const Result<SavedWin> saved =
      records_.add(*level().level, {.moves = {line.moves().begin(), line.moves().begin() + moves},
                                    .player = player_,
                                    .seconds = attempt.timer.seconds(),
                                    .pack_name = level().pack_name,
                                    .level_number = level().number});
  attempt.timer.pause();
  if (!saved) {
    message_ = "Solved, but the win was not saved: " + saved.error().text();
    warnings_.push_back(fmt::format("the win of level {} of {} was not saved ({}); its moves: {}",
                                    level().number, level().pack_name, saved.error().text(),
                                    line.lurd().substr(0, moves)));
    return;
  }
  solved_count_ = 0;
  for (int index = 0; index < level_count(); ++index) solved_count_ += is_solved(index);
  const bool is_best = !saved->is_first && (saved->is_best_by_moves || saved->is_best_by_pushes);
  message_ = saved->is_first && solved_count_ == level_count()
                 ? "Solved, and that was the last one left. Well played!"
                 : fmt::format("Solved{} Press Enter for the next level.",
                               is_best ? ", with a new best!" : "!");
  read_records();
}

void TerminalGame::read_records() {
  best_.reset();
  for (const Record& record : records_.of(board_key(level().level->grid))) {
    if (!record.by_solver && !best_) best_ = record;
  }
  for (std::string& message : records_.take_messages()) {
    message_ = message;
    warnings_.push_back(std::move(message));
  }
}

bool TerminalGame::is_solved(int index) {
  return records_.progress(board_key(levels_[index].level->grid)) == Progress::Solved;
}

}  // namespace sokoscope
