#include "core/probe/pilot.h"

#include <utility>

namespace sokoscope::probe {

PlayResult Pilot::play(std::span<const Input> inputs, Stage stage) {
  fault_.reset();
  was_finished_ = true;
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    const PlayResult result = play_one(inputs[at], stage);
    if (result == PlayResult::Passed) continue;
    was_finished_ = at + 1 == inputs.size() && result != PlayResult::Unplayed;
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
  if (result == PlayResult::Over && game_->is_win_unanswered()) result = press_on_after_win();
  if (result == PlayResult::Faulty)
    fault_ = book_.investigate(game_->suspicion(), level_, hands_level_);
  if (!situation || (result == PlayResult::Faulty && !fault_)) return result;

  if (result != PlayResult::Faulty) book_.passed(*situation);
  if (result == PlayResult::Over && !hands_level_ && !run_.move_limit &&
      !level_.may_win_with(level_.placed(position().boxes))) {
    book_.keep_away(*situation, player);
  }
  SituationResult& listed = run_.report.situations[situation->index()];
  if (fault_) listed.fault = fault_;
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
