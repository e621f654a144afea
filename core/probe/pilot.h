#pragma once

#include "core/probe/fault_book.h"

namespace sokoscope::probe {

/// Plays on one level for as long as it takes, starting the game again when it has to. Each fault
/// goes to the book, and each situation that is met to the report.
class Pilot {
 public:
  /// All three must outlive it. The report must list the situations of moves first, by index.
  Pilot(Run& run, FaultBook& book, const ProbeLevel& level, bool hands_level)
      : run_(run), book_(book), level_(level), hands_level_(hands_level) {}

  const ProbeLevel& level() const { return level_; }

  /// The start, where no game is under way.
  const Position& position() const {
    return game_ && !must_restart_ ? game_->model().position() : level_.start();
  }
  int inputs_since_start() const { return game_ ? static_cast<int>(game_->inputs().size()) : 0; }

  /// The next input goes to a fresh start.
  void abandon();

  /// The next input is made from the level's start. The restart key is used if it can be, since a
  /// fresh start may take seconds.
  void start_over();

  /// Plays on, up to the first input that does not pass. After that one no game is under way.
  PlayResult play(std::span<const Input> inputs, Stage stage);

  /// Of the last `play`: how many inputs were made, and the fault that the last of them met.
  std::size_t inputs_made() const { return inputs_made_; }
  std::optional<int> fault() const { return fault_; }
  const Occasion& occasion() const { return occasion_; }

  /// Ways to a win of which the game showed no sign.
  const std::vector<InputList>& unanswered_wins() const { return unanswered_wins_; }

 private:
  PlayResult play_one(Input input, Stage stage);
  PlayResult press_on_after_win();

  Run& run_;
  FaultBook& book_;
  const ProbeLevel& level_;
  bool hands_level_;
  std::optional<Playthrough> game_;
  bool must_restart_ = false;
  std::size_t inputs_made_ = 0;
  std::optional<int> fault_;
  Occasion occasion_;
  std::vector<InputList> unanswered_wins_;
};

/// Plays at random, and to where it has not yet been: every cell in every direction, with undos and
/// restarts between, and once for long enough to overrun a history of a usual size.
void wander(Run& run, const FaultBook& book, Pilot& pilot);

}  // namespace sokoscope::probe
