#include <fmt/core.h>

#include <algorithm>

#include "core/text/display.h"
#include "tools/app/solve/search.h"
#include "tools/workbench/library/game_analysis.h"
#include "tools/workbench/solve/search.h"

namespace sokoscope {

void Search::search_in_game(Objective objective, const SearchBudget& budget,
                            const Callback& on_solved) {
  GameAnalysis& judge = *analysis_.game();
  const Session& session = board_.session();
  const external::GameLine& line = session.game()->line();
  if (const std::string why = board_.has_level() ? judge.refusal(*board_.level()) : "";
      !why.empty()) {
    return conclude("Unknown whether this level can be solved: " + why + ".", Tone::Warning);
  }
  const external::GameTask task{
      .level = *line.level(),
      .opening =
          commands_of(std::span(line.moves()).first(session.frame()), *judge.program().greeting()),
      .objective = objective,
      .rules = session.level().grid.rules};
  const auto take = [=, this, grid = session.level().grid](const external::GameOutcome& found) {
    if (take_game_outcome(task, found, grid)) on_solved();
  };
  task_ = "Searching through the game";
  nodes_ = 0;
  outcome_ = {};
  solution_.reset();
  job_ = shell_.background.start(
      [=, this, pool = judge.program().pool()](const Background::Worker& worker) {
        constexpr double kSolverSeconds = 5;
        external::GameTask timed = task;
        timed.limits = limits_for(worker, budget.seconds);
        timed.solver_limits = limits_of({kSolverSeconds}, worker.stop);
        const Result<std::shared_ptr<GameProcess>> game = pool->borrow(worker.stop);
        external::GameOutcome found =
            game ? search_in(**game, timed)
                 : external::GameOutcome{.reason = game.error().message, .is_fault = true};
        if (worker.stop.stop_requested() && found.verdict == Verdict::Unknown) {
          found = {.shortage = Shortage::Stopped};
        }
        worker.post([=] {
          if (!pool->is_outdated) take(found);
        });
      });
}

/// Says whether a solution was found.
bool Search::take_game_outcome(const external::GameTask& task, const external::GameOutcome& found,
                               const Grid& grid) {
  const int from = static_cast<int>(task.opening.size());
  const std::string after = from == 0 ? "" : " after move " + grouped(from);
  if (found.verdict != Verdict::Solved) shell_.view.show_panel(PanelId::Solver);
  if (found.verdict == Verdict::Unknown) {
    const std::string why = found.shortage == Shortage::Memory ? "the search ran out of memory"
                            : found.reason.empty()             ? "the search was stopped"
                                                               : found.reason;
    conclude("Unknown: " + why + ".", found.is_fault ? Tone::Bad : Tone::Warning);
    return false;
  }
  if (found.verdict == Verdict::Unsolvable) {
    if (from == 0) {
      analysis_.game()->learn(task.level, {.status = Status::Unsolvable, .reason = found.reason});
    }
    conclude("Proven: the game has no win" + (from == 0 ? " in this level" : after) + ".",
             Tone::Bad);
    return false;
  }
  const external::GameReplay& won = found.replay;
  analysis_.game()->learn(task.level, {Status::Solved, won.solution, won.pushes,
                                       from == 0 && task.objective == Objective::FewestPushes});
  conclude(fmt::format("Solvable in the game{}: {}, {}{}.", after, counted(won.moves, "move"),
                       counted(won.pushes, "push"), claim_of(task.objective)),
           Tone::Good);
  solution_ = {
      "Solver's solution", grid, {}, from, external::parse_game_moves({"", won.solution})->moves};
  solution_answers_ = won.hashes;
  return true;
}

/// Takes the hint from the last solution, if that leads through the state that the game is in.
bool Search::hint_from_game_solution() {
  const Session& session = board_.session();
  const external::GameHistory& game = *session.game();
  if (!solution_ || outcome_.text.empty()) return false;
  const external::GameMoves& moves = solution_->game_moves;
  const std::span played = std::span(game.line().moves()).first(game.frame());
  auto next = std::ranges::mismatch(moves, played).in1 - moves.begin();
  if (next < game.frame()) {
    const std::optional<external::Greeting>& greeting = analysis_.game()->program().greeting();
    if (!greeting || !greeting->promises_state) return false;
    next = std::ranges::find(solution_answers_, game.answer().hash()) - solution_answers_.begin();
  }
  if (next >= std::ssize(moves)) return false;
  const std::optional<Direction> direction = external::direction_of_move(moves[next]);
  if (const std::vector<Cell>& players = session.shown().players; direction && !players.empty()) {
    hint_ = {players.front(), neighbour(players.front(), *direction)};
  } else {
    hint_ = {};
  }
  hinted_move_ = moves[next];
  hint_revision_ = session.revision();
  shell_.messages.set_status(fmt::format("Hint: {} {}.", direction ? "go" : "play the action",
                                         external::name_of_move(hinted_move_)));
  return true;
}

}  // namespace sokoscope
