#include <random>
#include <tuple>

#include "core/probe/pilot.h"

namespace sokoscope::probe {
namespace {

constexpr int kExploringInputs = 1'500;

/// So many come before the long run, and they are all that a later level gets.
constexpr int kFirstExploringInputs = 400;
constexpr int kUndosAfterLongRun = 20;
constexpr int kMostWanderingStarts = 20;
constexpr int kWanderingPositions = 1'500;

/// One turn in so many is a run of undos, and one a run of random keys, of at most kLongestBurst.
constexpr int kTurnsPerBurst = 16;
constexpr int kLongestBurst = 6;

class Wanderer {
 public:
  Wanderer(Run& run, const FaultBook& book, Pilot& pilot)
      : run_(run), book_(book), pilot_(pilot), level_(pilot.level()), random_(run.control.seed) {}

  /// Tries each direction from each cell, since a bound that is off by one shows in only some
  /// cells. It goes back to the start for as long as that leads to untried moves.
  void explore(int count) {
    for (const int end = inputs_ + count; inputs_ < end && may_go_on();) {
      const int choice = below(kTurnsPerBurst);
      if (choice == 0 && can(Input::Undo)) {
        play(InputList(1 + below(kLongestBurst), Input::Undo));
      } else if (choice == 1) {
        press_at_random(1 + below(kLongestBurst), false);
      } else if (!go_somewhere_new()) {
        if (is_at_start()) return;
        go_back_to_start();
      }
    }
  }

  void run_long() {
    pilot_.abandon();
    const int first_start = starts_;
    const int length = run_.move_limit ? 0 : kLongRunInputs;
    while (pilot_.inputs_since_start() < length && starts_ <= first_start + 1 && has_time() &&
           press_at_random(1, true)) {
    }
    // A history that is full may also drop new moves, or overwrite the wrong ones.
    if (pilot_.inputs_since_start() >= kLongRunInputs && can(Input::Undo))
      play(InputList(kUndosAfterLongRun, Input::Undo));
    pilot_.abandon();
  }

  bool was_cut_short() const { return was_cut_short_; }

 private:
  using Place = std::tuple<Square, Direction, int>;

  static Place place_of(Square player, const Situation& situation) {
    return {player, situation.direction, situation.meets_box() + situation.is_push()};
  }

  int below(int count) { return static_cast<int>(random_() % count); }
  bool can(Input input) const { return run_.game.has_input(input) && !book_.is_faulty(input); }
  bool has_time() {
    if (!run_.keeps_going()) return false;
    was_cut_short_ = was_cut_short_ || !run_.control.may_wander();
    return !was_cut_short_;
  }
  bool may_go_on() { return starts_ <= kMostWanderingStarts && has_time(); }
  bool is_at_start() const {
    return pilot_.position().player == level_.start().player &&
           pilot_.position().boxes == level_.start().boxes;
  }

  void play(const InputList& inputs) {
    for (const Input input : inputs) {
      if (const auto direction = direction_of(input)) {
        const Position& position = pilot_.position();
        tried_.insert(place_of(position.player, level_.situation(position, *direction)));
      }
      ++inputs_;
      starts_ += pilot_.inputs_since_start() == 0;
      if (pilot_.play({&input, 1}, Stage::Wandering) != PlayResult::Passed) return;
    }
  }

  bool go_somewhere_new() {
    const auto way = nearest(level_, pilot_.position(), book_.barriers(), kWanderingPositions,
                             [&](const MoveSearch::Step& step) {
                               return !tried_.contains(place_of(step.player, step.situation));
                             });
    if (way) play(*way);
    return way.has_value();
  }

  void go_back_to_start() {
    if (can(Input::Restart) && run_.can_restart) play({Input::Restart});
    if (!is_at_start()) pilot_.abandon();
  }

  /// False where no move is left to choose from.
  bool press_at_random(int count, bool must_move) {
    for (; count > 0; --count) {
      InputList choices;
      MoveSearch search(level_, pilot_.position(), book_.barriers(), 1);
      while (const MoveSearch::Step* step = search.next()) {
        if (step->is_barred || step->may_win || (must_move && step->situation.is_blocked()))
          continue;
        choices.push_back(input_of(step->situation.direction));
      }
      if (choices.empty()) return false;
      play({choices[below(static_cast<int>(choices.size()))]});
    }
    return true;
  }

  Run& run_;
  const FaultBook& book_;
  Pilot& pilot_;
  const ProbeLevel& level_;
  std::mt19937_64 random_;
  std::set<Place> tried_;
  int inputs_ = 0;
  int starts_ = 0;
  bool was_cut_short_ = false;
};

}  // namespace

void wander(Run& run, const FaultBook& book, Pilot& pilot) {
  Wanderer wanderer(run, book, pilot);
  wanderer.explore(kFirstExploringInputs);
  if (run.report.longest_run < kLongRunInputs) wanderer.run_long();
  if (run.report.levels.size() == 1) wanderer.explore(kExploringInputs - kFirstExploringInputs);
  if (wanderer.was_cut_short()) run.report.has_wandered = false;
}

}  // namespace sokoscope::probe
