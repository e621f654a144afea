#include "core/probe/probe.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/probe/pilot.h"
#include "core/probe/scripts.h"
#include "core/probe/small_levels.h"
#include "core/text/display.h"

namespace sokoscope::probe {
namespace {

/// How often the routes are planned again, to get around newly found faults.
constexpr int kMostRounds = 3;
constexpr int kNearbyPositions = 3'000;

class Prober {
 public:
  Prober(ProbedGame& game, const Control& control, const Grid& grid)
      : run_{game, control, {.board = grid, .starts = 1}},
        level_(grid, game.doubtful_cells()),
        book_(run_),
        pilot_(run_, book_, level_, false),
        keep_going_([this] { return run_.keeps_going(); }),
        itinerary_(plan_itinerary(level_, Barriers(), keep_going_)),
        scripts_(scripts_for(level_, itinerary_, keep_going_)) {
    list_situations();
  }

  Report probe() {
    if (run_.game.takes_levels()) try_small_levels();
    steer(false);
    run_scripts(pilot_, scripts_, false);
    const bool is_stopped_early = run_.is_stopped;
    if (!is_stopped_early) {
      run_.control.on_progress(Stage::Wandering, run_.report);
      wander(run_, book_, pilot_);
      judge_wrapping();
    }
    steer(true);
    run_scripts(pilot_, scripts_, true);
    judge_unanswered_wins();
    return finished_report();
  }

 private:
  std::vector<SituationResult>& listed() { return run_.report.situations; }

  void list_situations() {
    for (int index = 0; index < Situation::kCount; ++index) {
      const Situation situation = Situation::at(index);
      const bool is_in_doubt = !run_.game.doubtful_cells().empty();
      listed().push_back({situation.name(), situation.direction,
                          itinerary_.impossible[index] && !is_in_doubt ? Coverage::Impossible
                                                                       : Coverage::NotFound});
    }
    const bool is_winnable = level_.box_count() == level_.goal_count();
    for (const Script& script : scripts_) {
      const bool is_impossible =
          script.runs.empty() && (itinerary_.is_complete || (script.needs_win && !is_winnable));
      listed().push_back({script.name, script.direction,
                          !has_keys(script) ? Coverage::NoKey
                          : is_impossible   ? Coverage::Impossible
                                            : Coverage::NotFound});
    }
    run_.control.on_progress(Stage::Steering, run_.report);
  }

  bool has_keys(const Script& script) const {
    return (!script.needs_undo || run_.game.has_input(Input::Undo)) &&
           (!script.needs_restart || run_.game.has_input(Input::Restart));
  }

  bool is_wanted(int index) {
    return listed()[index].coverage != Coverage::Reached && !book_.barriers().everywhere[index];
  }

  void try_small_levels() {
    for (int index = 0; index < Situation::kCount; ++index) {
      const Situation situation = Situation::at(index);
      if (situation.meets_edge() || !is_wanted(index)) continue;
      const ProbeLevel small(level_for(situation));
      Pilot(run_, book_, small, true)
          .play(InputList{input_of(situation.direction)}, Stage::Steering);
    }
    const ProbeLevel room(small_room());
    const Barriers barriers{.everywhere = book_.barriers().everywhere};
    const std::vector<Script> scripts =
        scripts_for(room, plan_itinerary(room, barriers, keep_going_), keep_going_);
    Pilot pilot(run_, book_, room, true);
    for (const bool wins : {false, true}) run_scripts(pilot, scripts, wins);
  }

  /// Plans again if a fault has blocked a way that is still needed.
  bool plan_again() {
    const Barriers& barriers = book_.barriers();
    const std::pair size(barriers.everywhere.count(), barriers.places.size());
    if (std::exchange(planned_for_, size) == size || !run_.keeps_going()) return false;
    itinerary_ = plan_itinerary(level_, barriers, keep_going_);
    scripts_ = scripts_for(level_, itinerary_, keep_going_);
    return true;
  }

  void steer(bool may_win) {
    for (int round = 0; round < kMostRounds; ++round) {
      std::vector<int> order(Situation::kCount);
      std::iota(order.begin(), order.end(), 0);
      std::ranges::stable_sort(order, {},
                               [&](int index) { return itinerary_.situations[index].size(); });
      for (const int index : order) {
        const InputList& way = itinerary_.situations[index];
        if (way.empty() || !is_wanted(index)) continue;
        if (!may_win && level_.may_win_with(level_.placed(position_after(level_, way).boxes)) &&
            Situation::at(index).is_push()) {
          continue;
        }
        if (!book_.barriers().let_through(level_, way)) {
          listed()[index].coverage = Coverage::BehindFault;
          continue;
        }
        pilot_.abandon();
        for (std::optional<InputList> next = way; next && play_and_uncover(*next);) {
          next = nearest(
              level_, pilot_.position(), book_.barriers(), kNearbyPositions,
              [&](const MoveSearch::Step& step) { return is_wanted(step.situation.index()); });
        }
      }
      if (may_win || !plan_again()) return;
    }
  }

  /// Many games show no goal under a piece, so what a move did there shows only once it has left.
  bool play_and_uncover(const InputList& way) {
    if (pilot_.play(way, Stage::Steering) != PlayResult::Passed) return false;
    const Square player = pilot_.position().player;
    const Square ahead = player + level_.board().offset(*direction_of(way.back()));
    const bool is_near_goal = level_.board().is_goal(player) || level_.board().is_goal(ahead);
    if (!is_near_goal ||
        (!level_.board().is_goal(player) && !pilot_.position().boxes.contains(ahead)))
      return true;
    return std::ranges::all_of(std::array{player, ahead}, [&](Square square) {
      return pilot_.play(uncovering(level_, pilot_.position(), book_.barriers(), square),
                         Stage::Steering) == PlayResult::Passed;
    });
  }

  void run_scripts(Pilot& pilot, const std::vector<Script>& scripts, bool wins) {
    const ProbeLevel& level = pilot.level();
    const Barriers in_other_level{.everywhere = book_.barriers().everywhere};
    pilot.abandon();
    for (std::size_t number = 0; number < scripts.size(); ++number) {
      const Script& script = scripts[number];
      SituationResult& result = listed()[Situation::kCount + number];
      if (script.needs_win != wins || !has_keys(script)) continue;
      for (const InputList& inputs : script.runs) {
        if (!(&pilot == &pilot_ ? book_.barriers() : in_other_level).let_through(level, inputs))
          continue;
        if (!script.needs_undo || wins || pilot.position() != level.start()) pilot.abandon();
        const PlayResult played = pilot.play(inputs, wins ? Stage::Winning : Stage::Steering);
        if (pilot.fault()) result.fault = pilot.fault();
        if (pilot.fault() || (pilot.was_finished() && played != PlayResult::Faulty))
          result.coverage = Coverage::Reached;
      }
    }
  }

  /// A board may be meant to wrap around, but not at one side alone.
  void judge_wrapping() {
    run_.allows_wrapping = false;
    for (const Direction direction : kDirections) {
      const InputList wrap = run_.wraps[static_cast<int>(direction)];
      if (wrap.empty()) continue;
      const Situation across{opposite(direction), false, Ahead::Edge};
      if (!run_.wraps[static_cast<int>(across.direction)].empty() ||
          listed()[across.index()].coverage != Coverage::Reached) {
        run_.note(
            "A move off one edge of the board comes back in at the opposite edge. That is assumed "
            "to be intended.");
        continue;
      }
      pilot_.abandon();
      pilot_.play(wrap, Stage::Steering);
    }
    run_.allows_wrapping = true;
  }

  /// A game that has shown one win has to show them all.
  void judge_unanswered_wins() {
    const std::vector<InputList> ways = pilot_.unanswered_wins();
    if (run_.shows_wins) {
      pilot_.abandon();
      if (!ways.empty()) pilot_.play(ways.front(), Stage::Winning);
    } else if (!ways.empty()) {
      run_.note(run_.game.must_show_wins()
                    ? "The game shows no message on a solved level, so its test for a win could "
                      "not be confirmed."
                    : "The game prints no 'won:' line, so its test for a win was not checked.");
    } else if (run_.may_show_wins && run_.report.faults.empty()) {
      run_.note(
          "On a solved level the game shows something new, but no known message of a win. That was "
          "taken for a win.");
    }
  }

  Report finished_report() {
    Report& report = run_.report;
    report.is_cut_short = run_.is_stopped;
    if (run_.is_stopped && !run_.control.keep_going())
      run_.note(
          "The run was stopped, or reached its time limit, before every situation was tried.");
    if (level_.box_count() != level_.goal_count()) {
      run_.note(
          fmt::format("The level has {} and {}, so the game's test for a win was not checked.",
                      counted(level_.box_count(), "box"), counted(level_.goal_count(), "goal")));
    }
    std::vector<SituationResult> kept;
    const bool has_edge = std::ranges::any_of(kDirections, [&](Direction direction) {
      return !first_impossible_[Situation{direction, false, Ahead::Edge}.index()];
    });
    for (int index = 0; index < std::ssize(listed()); ++index) {
      SituationResult& result = listed()[index];
      const bool is_move = index < Situation::kCount;
      if (is_move && !has_edge && Situation::at(index).meets_edge()) continue;
      if (result.coverage == Coverage::NotFound && !report.faults.empty() && !run_.is_stopped &&
          (is_move ? book_.barriers().everywhere[index]
                   : first_had_run_[index - Situation::kCount])) {
        result.coverage = Coverage::BehindFault;
      }
      kept.push_back(std::move(result));
    }
    listed() = std::move(kept);
    return std::move(report);
  }

  static std::vector<bool> which_have_runs(const std::vector<Script>& scripts) {
    std::vector<bool> have;
    have.reserve(scripts.size());
    for (const Script& script : scripts) have.push_back(!script.runs.empty());
    return have;
  }

  Run run_;
  ProbeLevel level_;
  FaultBook book_;
  Pilot pilot_;
  std::function<bool()> keep_going_;
  Itinerary itinerary_;
  std::vector<Script> scripts_;
  std::pair<std::size_t, std::size_t> planned_for_;  ///< the sizes of the barriers

  // As planned before any fault was known.
  SituationSet first_impossible_ = itinerary_.impossible;
  std::vector<bool> first_had_run_ = which_have_runs(scripts_);
};

}  // namespace

Result<Report> probe(ProbedGame& game, const Control& control) {
  const Result<Sight> first = game.start({}, Pace::Careful);
  if (!first) return first.error();
  if (first->state == GameState::Stopped)
    return Error{"the run ended before the game showed a level"};
  if (first->state != GameState::Playing) {
    return Error{fmt::format("the game {} before it showed a level", first->ending)};
  }
  if (first->grid.count(kPlayer) != 1 || first->grid.count(kUnknown) > 0) {
    return Error{fmt::format("the game's level has {} and {}",
                             counted(first->grid.count(kPlayer), "player"),
                             counted(first->grid.count(kUnknown), "unknown cell"))};
  }
  return Prober(game, control, first->grid).probe();
}

}  // namespace sokoscope::probe
