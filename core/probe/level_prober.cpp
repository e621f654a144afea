#include "core/probe/level_prober.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/probe/small_levels.h"
#include "core/text/display.h"

namespace sokoscope::probe {
namespace {

/// How often the routes are planned again, to get around newly found faults.
constexpr int kMostRounds = 3;
constexpr int kNearbyPositions = 3'000;
constexpr int kPositionsToATile = 50'000;
constexpr int kLongestHandedRow = 6;

}  // namespace

LevelProber::LevelProber(ProbedGame& game, const Control& control, Theory& theory,
                         const LevelProber* earlier)
    : control_(control),
      run_{game, control_, theory},
      level_(theory.level()),
      book_(run_),
      pilot_(run_, book_, level_, false),
      keep_going_([this] { return run_.keeps_going(); }) {
  control_.on_progress = [this, &control](Stage stage, const Report& report) {
    control.on_progress(stage, without_foreign_situations(report));
  };
  if (earlier != nullptr) {
    run_.report = earlier->run_.report;
    run_.can_restart = earlier->run_.can_restart;
    run_.move_limit = earlier->run_.move_limit;
    book_.inherit(earlier->book_);
    belongs_ = earlier->belongs_;
  }
  ++run_.report.starts;
  run_.report.levels.push_back({game.level_number(), level_.grid(), game.keys_to_level()});
  run_.report.board = run_.report.levels.front().board;
}

void LevelProber::count_on_from(const LevelProber& given_up) {
  run_.report.starts = given_up.run_.report.starts;
  run_.report.inputs = given_up.run_.report.inputs;
}

bool LevelProber::probe() {
  if (try_doubtful_tiles()) return false;
  itinerary_ = plan_itinerary(level_, book_.barriers(), keep_going_);
  planned_for_ = {book_.barriers().everywhere.count(), 0};
  scripts_ = scripts_for(level_, itinerary_, keep_going_);
  list_situations();
  if (run_.game.takes_levels()) try_small_levels();
  try_switches();
  steer(false);
  run_scripts(pilot_, scripts_, false);
  // Wins come last, since a game may remember them. But they may show a rule, which is best known
  // early.
  const bool may_have_other_win = !itinerary_.other_win.empty();
  if (may_have_other_win) run_scripts(pilot_, scripts_, true);
  if (!run_.is_stopped) {
    run_.control.on_progress(Stage::Wandering, run_.report);
    wander(run_, book_, pilot_);
    judge_wrapping();
  }
  steer(true);
  if (!may_have_other_win) run_scripts(pilot_, scripts_, true);
  judge_unanswered_wins();
  if (!run_.is_stopped && !run_.shows_wins && !run_.may_show_wins && itinerary_.is_complete &&
      !level_.has_doubts())
    run_.revise_if(run_.theory.drop_exit());
  if (!run_.is_revised) finish();
  return !run_.is_revised;
}

/// Walks into each tile that was not made out, and pushes a box into it, to see what it is. Returns
/// whether that has told anything. No fault is found here, since nothing is known to expect.
bool LevelProber::try_doubtful_tiles() {
  Theory& theory = run_.theory;
  for (const int tile : theory.untried_tiles()) {
    const ProbeLevel level = theory.level(tile);
    bool was_met = false;
    for (const bool with_box : {false, true}) {
      const auto meets_tile = [&](const MoveSearch::Step& step) {
        const int reach = (1 + with_box) * level.board().offset(step.situation.direction);
        return step.situation.meets_box() == with_box &&
               std::ranges::count(theory.tile(tile).cells,
                                  level.board().cell_of(step.player + reach)) > 0;
      };
      const auto way =
          nearest(level, level.start(), book_.barriers(), kPositionsToATile, meets_tile);
      if (!way) continue;
      const std::optional<Suspicion> odd = replay(run_, level, *way, {.pace = Pace::Careful});
      if (run_.is_stopped) return run_.is_revised;
      if (odd && odd->fault.moves.size() < way->size()) break;  // the way there has a fault
      if (odd && !theory.extend(*odd->trial, tile)) theory.give_up(tile);
      if (odd) return true;
      was_met = true;
    }
    if (!was_met) continue;
    theory.confirm(tile);
    return true;
  }
  return false;
}

/// A plate looks like floor or a goal, and its door like a wall, until the two are used together.
void LevelProber::try_switches() {
  for (const ProbeLevel& guess : run_.theory.levels_with_a_switch()) {
    const auto way = nearest(guess, guess.start(), book_.barriers(), kPositionsToATile,
                             [&](const MoveSearch::Step& step) {
                               const Square next =
                                   step.player + guess.board().offset(step.situation.direction);
                               return step.situation.special == Special::WalkIntoOpenDoor &&
                                      level_.board().is_wall(next);
                             });
    if (!way || !run_.keeps_going()) continue;
    const std::optional<Suspicion> odd = replay(run_, level_, *way, {});
    if (odd) run_.revise_if(run_.theory.extend(*odd->trial));
  }
}

/// A situation keeps what an earlier level made of it, unless this one may do better.
void LevelProber::list_situations() {
  std::size_t count = 0;
  const auto list = [&](SituationResult result, bool belongs) {
    if (count == listed().size()) {
      listed().push_back(std::move(result));
      belongs_.push_back(belongs);
    } else {
      Coverage& coverage = listed()[count].coverage;
      if (coverage == Coverage::Impossible) coverage = result.coverage;
      belongs_[count] = belongs_[count] || belongs;
    }
    ++count;
  };
  const bool is_proof = !level_.has_doubts() && book_.barriers().empty();
  const bool has_edge = std::ranges::any_of(kDirections, [&](Direction direction) {
    return !itinerary_.situations[Situation{direction, false, Ahead::Edge}.index()].empty();
  });
  // The levels that a game is handed have two boxes, whatever its own has.
  const bool has_rows = run_.game.takes_levels() && level_.grid().rules.push > 1;
  const Mechanics mechanics = level_.board().mechanics() | (has_rows ? kChains : kClassic);
  for (int index = 0; index < Situation::kCount; ++index) {
    const Situation situation = Situation::at(index);
    const bool belongs = situation.belongs_to(mechanics) && (has_edge || !situation.meets_edge());
    const bool is_impossible = !belongs || (itinerary_.impossible[index] && is_proof);
    list({situation.name(), situation.direction,
          is_impossible ? Coverage::Impossible : Coverage::NotFound},
         belongs);
  }
  for (const Script& script : scripts_) {
    const bool is_impossible = script.runs.empty() && ((itinerary_.is_complete && is_proof) ||
                                                       (script.needs_win && !level_.is_winnable()));
    list({script.name, script.direction,
          !has_keys(script) ? Coverage::NoKey
          : is_impossible   ? Coverage::Impossible
                            : Coverage::NotFound},
         !script.is_optional || !script.runs.empty());
    had_run_.push_back(!script.runs.empty());
  }
  run_.control.on_progress(Stage::Steering, run_.report);
}

bool LevelProber::has_keys(const Script& script) const {
  return (!script.needs_undo || run_.game.has_input(Input::Undo)) &&
         (!script.needs_restart || run_.game.has_input(Input::Restart));
}

bool LevelProber::is_wanted(int index) {
  return listed()[index].coverage != Coverage::Reached && !book_.barriers().everywhere[index];
}

void LevelProber::try_small_levels() {
  const auto by_its_rules = [&](Grid grid) {
    grid.rules = level_.grid().rules;
    return ProbeLevel(grid);
  };
  const auto try_move = [&](Grid grid, Direction direction) {
    const ProbeLevel small = by_its_rules(std::move(grid));
    Pilot(run_, book_, small, true).play(InputList{input_of(direction)}, Stage::Steering);
  };
  for (int index = 0; index < Situation::kClassicCount; ++index) {
    const Situation situation = Situation::at(index);
    if (!situation.meets_edge() && belongs_[index] && is_wanted(index))
      try_move(level_for(situation), situation.direction);
  }
  for (int boxes = 2; boxes <= kLongestHandedRow && level_.grid().rules.push > 1; ++boxes) {
    for (const Direction direction : kDirections) {
      for (const bool has_room : {true, false})
        try_move(level_with_row(boxes, direction, has_room), direction);
    }
  }
  const ProbeLevel room = by_its_rules(small_room());
  const Barriers barriers{.everywhere = book_.barriers().everywhere};
  const std::vector<Script> scripts =
      scripts_for(room, plan_itinerary(room, barriers, keep_going_), keep_going_);
  Pilot pilot(run_, book_, room, true);
  for (const bool wins : {false, true}) run_scripts(pilot, scripts, wins);
}

/// Plans again if a fault has blocked a way that is still needed.
bool LevelProber::plan_again() {
  const Barriers& barriers = book_.barriers();
  const std::pair size(barriers.everywhere.count(), barriers.places.size());
  if (std::exchange(planned_for_, size) == size || !run_.keeps_going()) return false;
  itinerary_ = plan_itinerary(level_, barriers, keep_going_);
  scripts_ = scripts_for(level_, itinerary_, keep_going_);
  return true;
}

void LevelProber::steer(bool may_win) {
  for (int round = 0; round < kMostRounds; ++round) {
    std::vector<int> order(Situation::kCount);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](int index) { return itinerary_.situations[index].size(); });
    for (const int index : order) {
      const InputList& way = itinerary_.situations[index];
      if (way.empty() || !is_wanted(index)) continue;
      const Position end = position_after(level_, way);
      if (!may_win && level_.may_win(end) && (end.has_pushed || level_.board().uses(kExits)))
        continue;
      if (!book_.barriers().let_through(level_, way)) {
        listed()[index].coverage = Coverage::BehindFault;
        continue;
      }
      pilot_.start_over();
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
bool LevelProber::play_and_uncover(const InputList& way) {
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

void LevelProber::run_scripts(Pilot& pilot, const std::vector<Script>& scripts, bool wins) {
  const ProbeLevel& level = pilot.level();
  const Barriers in_other_level{.everywhere = book_.barriers().everywhere};
  if (&pilot != &pilot_) pilot_.abandon();
  pilot.abandon();
  for (std::size_t number = 0; number < scripts.size(); ++number) {
    const Script& script = scripts[number];
    SituationResult& result = listed()[Situation::kCount + number];
    const bool is_done = run_.report.levels.size() > 1 && result.coverage == Coverage::Reached &&
                         script.name != "win";
    if (script.needs_win != wins || !has_keys(script) || is_done) continue;
    for (const Script::Run& run : script.runs) {
      if (!(&pilot == &pilot_ ? book_.barriers() : in_other_level).let_through(level, run.inputs))
        continue;
      // What an undo does after a restart is a situation of its own.
      const bool needs_fresh_start = wins || run.inputs.size() == 1 ||
                                     (script.needs_undo && pilot.position() != level.start());
      if (needs_fresh_start) {
        pilot.abandon();
      } else if (pilot.position() != level.start()) {
        pilot.start_over();
      }
      const PlayResult played = pilot.play(run.inputs, wins ? Stage::Winning : Stage::Steering);
      if (pilot.inputs_made() <= run.first_own) continue;
      const bool is_own_fault =
          played == PlayResult::Faulty && pilot.inputs_made() - 1 <= run.last_own;
      if (is_own_fault && !(pilot.fault() && book_.is_own_fault(*pilot.fault(), pilot.occasion())))
        continue;
      result.coverage = Coverage::Reached;
      if (is_own_fault) result.fault = pilot.fault();
    }
  }
}

/// A board may be meant to wrap around, but not at one side alone.
void LevelProber::judge_wrapping() {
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
void LevelProber::judge_unanswered_wins() {
  const std::vector<InputList> ways = pilot_.unanswered_wins();
  if (run_.shows_wins) {
    pilot_.abandon();
    if (!ways.empty()) pilot_.play(ways.front(), Stage::Winning);
  } else if (!ways.empty()) {
    run_.note(!run_.game.key_for(Input::Up).empty()
                  ? "The game shows no message on a solved level, so its test for a win could "
                    "not be confirmed."
                  : "The game prints no 'won:' line, so its test for a win was not checked.");
  } else if (run_.may_show_wins && run_.report.faults.empty()) {
    run_.note(
        "On a solved level the game shows something new, but no known message of a win. That was "
        "taken for a win.");
  }
}

void LevelProber::finish() {
  Report& report = run_.report;
  report.is_cut_short = run_.is_stopped;
  if (run_.is_stopped && !run_.control.keep_going())
    run_.note("The run was stopped, or reached its time limit, before every situation was tried.");
  if (!level_.is_winnable()) {
    run_.note(
        fmt::format("Level {} has {} and {}, so the game's test for a win was not checked there.",
                    run_.game.level_number(), counted(level_.box_count(), "box"),
                    counted(level_.goal_count(), "goal")));
  }
  book_.write_down();
  run_.theory.describe(report);
  for (int index = 0; index < std::ssize(listed()); ++index) {
    Coverage& coverage = listed()[index].coverage;
    const bool is_move = index < Situation::kCount;
    if (coverage == Coverage::NotFound && !report.faults.empty() && !run_.is_stopped &&
        (is_move ? book_.barriers().everywhere[index] : had_run_[index - Situation::kCount])) {
      coverage = Coverage::BehindFault;
    }
  }
}

InputList LevelProber::way_to_win() const {
  InputList best;
  std::vector<InputList> ways(itinerary_.wins.begin(), itinerary_.wins.end());
  ways.push_back(level_.is_winnable() ? InputList() : itinerary_.other_win);
  for (const InputList& way : ways) {
    if (way.empty() || (!best.empty() && best.size() <= way.size())) continue;
    if (book_.barriers().let_through(level_, way)) best = way;
  }
  return best;
}

Report LevelProber::without_foreign_situations(Report report) const {
  std::vector<SituationResult> all = std::exchange(report.situations, {});
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (belongs_[index]) report.situations.push_back(std::move(all[index]));
  }
  return report;
}

Report LevelProber::report() const { return without_foreign_situations(run_.report); }

}  // namespace sokoscope::probe
