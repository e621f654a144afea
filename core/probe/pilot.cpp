#include "core/probe/pilot.h"

#include <utility>

namespace sokoscope::probe {
namespace {

/// A fault that comes after more inputs would take long to confirm and to shorten.
constexpr int kMostInputsBeforeRestart = 150;

}  // namespace

void Pilot::abandon() {
  game_.reset();
  must_restart_ = false;
}

void Pilot::start_over() {
  must_restart_ = game_ && run_.can_restart && !run_.move_limit &&
                  !run_.game.key_for(Input::Restart).empty() &&
                  inputs_since_start() < kMostInputsBeforeRestart;
  if (!must_restart_) abandon();
}

PlayResult Pilot::play(std::span<const Input> inputs, Stage stage) {
  if (std::exchange(must_restart_, false) && play_one(Input::Restart, stage) != PlayResult::Passed)
    abandon();
  fault_.reset();
  inputs_made_ = 0;
  for (const Input input : inputs) {
    const PlayResult result = play_one(input, stage);
    inputs_made_ += result != PlayResult::Unplayed;
    if (result == PlayResult::Passed) continue;
    abandon();
    run_.control.on_progress(stage, run_.report);
    return result;
  }
  return PlayResult::Passed;
}

PlayResult Pilot::play_one(Input input, Stage stage) {
  if (!game_) game_.emplace(run_, level_, Playthrough::Options{hands_level_});
  std::optional<Situation> situation;
  if (const auto direction = direction_of(input)) situation = game_->model().situation(*direction);
  const Square player = position().player;
  PlayResult result = game_->play(input);
  if (result == PlayResult::Unplayed) return result;
  occasion_ = game_->occasion();
  if (result == PlayResult::Over && game_->is_win_unanswered()) result = press_on_after_win();
  if (result == PlayResult::Faulty)
    fault_ = book_.investigate(game_->suspicion(), level_, hands_level_);
  if (result != PlayResult::Faulty) book_.passed(occasion_);
  if (!situation || (result == PlayResult::Faulty && !fault_)) return result;

  if (result == PlayResult::Over && !hands_level_ && !run_.move_limit &&
      !level_.may_win(position())) {
    book_.keep_away(*situation, player);
  }
  SituationResult& listed = run_.report.situations[situation->index()];
  if (std::exchange(listed.coverage, Coverage::Reached) != Coverage::Reached) {
    run_.control.on_progress(stage, run_.report);
  }
  return result;
}

/// A game that tests for the win before it makes the move shows it now. The step back is always
/// free, and moves no box.
PlayResult Pilot::press_on_after_win() {
  const InputList way = game_->inputs();
  if (game_->play(input_of(opposite(*direction_of(way.back())))) == PlayResult::Faulty)
    return PlayResult::Faulty;
  unanswered_wins_.push_back(way);
  return PlayResult::Over;
}

}  // namespace sokoscope::probe
