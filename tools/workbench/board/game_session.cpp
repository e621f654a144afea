#include <utility>

#include "tools/workbench/board/session.h"

namespace sokoscope {

using external::GameHistory;

Session::Session(Level level, GameHistory game) : level_(std::move(level)), game_(std::move(game)) {
  touch(true);
}

void Session::hand_to_game(external::LevelText text) {
  if (game_ && game_->line().level()->rows == text.rows) return;
  if (!game_) game_ = history_ ? GameHistory(*history_) : GameHistory();
  history_.reset();
  game_->set_level(std::make_shared<const external::LevelText>(std::move(text)));
  touch(true);
}

void Session::set_game_version(int version) {
  if (!game_ || std::exchange(game_version_, version) == version) return;
  if (!game_->line().has_answer(0) && branch_count() == 1 && !game_->line().fault()) return;
  game_->set_level(std::shared_ptr(game_->line().level()));
  touch(true);
}

void Session::move_in_game(const std::function<void(GameHistory&)>& change) {
  const std::pair before(game_->branch_index(), game_->lines_revision());
  change(*game_);
  touch(before != std::pair(game_->branch_index(), game_->lines_revision()));
}

void Session::show_game_branch(std::string name, external::GameMoves moves, int frame) {
  const int revision = game_->lines_revision();
  move_in_game([&](GameHistory& game) {
    game.switch_branch(game.branch_with(std::move(name), std::move(moves)), frame);
  });
  is_changed_ |= revision != game_->lines_revision();
}

void Session::type(std::string move) {
  // A key that is held down in a slow game would else play on for minutes.
  constexpr std::size_t kMostTypedAhead = 64;
  if (game_->typed().size() < kMostTypedAhead) game_->type(std::move(move));
}

void Session::take_typed(external::GameLine played) {
  move_in_game([&](GameHistory& game) { is_changed_ |= game.take_typed(std::move(played)); });
}

void Session::take_answers(int branch, external::GameLine line) {
  game_->take_answers(branch, std::move(line));
  if (branch == game_->branch_index()) touch(true);
}

}  // namespace sokoscope
