#include "tools/workbench/model/solving.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/solver/optimize.h"
#include "core/text/display.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kSearchSeconds = 600;  // the user can cancel
constexpr double kOptimizeSeconds = 10;

SolverLimits reporting_limits(const Background::Worker& worker, double seconds) {
  SolverLimits limits = limits_for(worker, seconds);
  limits.keep_going = [&worker, within_limits = limits.keep_going,
                       last = Clock::now()](std::uint64_t nodes) mutable {
    if (Clock::now() - last > std::chrono::milliseconds(200)) {
      last = Clock::now();
      worker.post([nodes](Workbench& bench) { bench.solving.nodes = nodes; });
    }
    return within_limits(nodes);
  };
  return limits;
}

std::string counts_of(const Grid& grid, const Moves& moves) {
  const Board board(grid);
  return counted(moves.size(), "move") + ", " +
         counted(play(board, *board.position_of(grid), moves).pushes, "push");
}

void conclude(Workbench& workbench, std::string text, Tone tone) {
  workbench.solving.outcome = {text, tone};
  say(workbench, std::move(text));
}

void begin_search(Workbench& workbench, std::string activity, Background::Work work) {
  Solving& solving = workbench.solving;
  solving.activity = std::move(activity);
  solving.nodes = 0;
  solving.outcome = {};
  solving.offer.reset();
  solving.search = workbench.background.start_and_linger(std::move(work));
}

/// Calls `on_solved`, with the line as the offer, only if the board is still as it was.
void search_from_here(Workbench& workbench, Objective objective, const Command& on_solved) {
  const Session& session = workbench.session;
  const History* const history = session.history();
  Solving::Offer start{"Solver's solution", history ? session.level().grid : session.shown().grid};
  if (history != nullptr)
    start.moves.assign(history->line().moves().begin(),
                       history->line().moves().begin() + session.frame());
  start.from_frame = static_cast<int>(start.moves.size());
  const Board board(start.grid);
  const Position position = history ? history->position() : *board.position_of(start.grid);
  const auto take = [=, revision = session.revision()](Workbench& bench,
                                                       const SolverOutcome& found) {
    bench.solving.nodes = found.nodes;
    if (found.verdict != Verdict::Solved) bench.view.output = OutputTab::Solver;
    if (found.verdict == Verdict::Unsolvable) {
      return conclude(bench,
                      start.moves.empty()
                          ? "Proven: this board cannot be solved."
                          : "Proven: there is no win after move " + grouped(start.from_frame) + ".",
                      Tone::Bad);
    }
    if (found.verdict == Verdict::Unknown) {
      return conclude(bench,
                      found.shortage == Shortage::Memory ? "Unknown: the search ran out of memory."
                                                         : "Unknown: the search was stopped.",
                      Tone::Warning);
    }
    Solving::Offer& offer = bench.solving.offer.emplace(start);
    offer.moves.insert(offer.moves.end(), found.solution.begin(), found.solution.end());
    const char* const claim = objective == Objective::FewestPushes  ? " (fewest pushes from there)"
                              : objective == Objective::FewestMoves ? " (fewest moves from there)"
                                                                    : "";
    conclude(bench,
             (start.moves.empty() ? "Solvable: "
                                  : "Solvable after move " + grouped(start.from_frame) + ": ") +
                 counts_of(offer.grid, offer.moves) + claim + ".",
             Tone::Good);
    // Showing it would take a log off the board, so there it is only offered.
    if (bench.session.revision() == revision && bench.session.trace() == nullptr) on_solved(bench);
  };
  begin_search(workbench, "Searching", [=](const Background::Worker& worker) {
    worker.post([take, found = solve(board, position, reporting_limits(worker, kSearchSeconds),
                                     objective)](Workbench& bench) { take(bench, found); });
  });
}

/// Takes the hint from the offer, if that leads through the boxes as they stand now.
bool hint_from_offer(Workbench& workbench) {
  const std::optional<Solving::Offer>& offer = workbench.solving.offer;
  const History* const history = workbench.session.history();
  if (!offer || history == nullptr || offer->grid != workbench.session.level().grid) return false;
  const Board& board = history->board();
  Position position = history->line().start();
  bool is_on_line = false;
  for (const Direction direction : offer->moves) {
    is_on_line |= position == history->position();
    if (step(board, position, direction) != StepResult::Pushed || !is_on_line) continue;
    const Cell box = board.cell_of(position.player);
    workbench.solving.hint = {{box, neighbour(box, direction)}, workbench.session.revision()};
    workbench.notice =
        fmt::format("Hint: push the box at {} {}.", to_string(box), name_of(direction));
    return true;
  }
  return false;
}

void record_offer(Workbench& workbench, const Solving::Offer& offer) {
  const auto is_same = [&](const Record& record) {
    return record.by_solver && record.moves == std::ssize(offer.moves);
  };
  if (std::ranges::any_of(workbench.records.of(board_key(offer.grid)), is_same)) return;
  if (const Result<SavedWin> saved = record_win(workbench, offer.moves, true); !saved) {
    complain(workbench, "The solution is not on record: " + saved.error().text());
  }
}

}  // namespace

SolverLimits limits_for(const Background::Worker& worker, double seconds) {
  const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
  return {.keep_going = [stop = worker.stop, deadline](std::uint64_t /*nodes*/) {
    return !stop.stop_requested() && Clock::now() < deadline;
  }};
}

void solve_from_here(Workbench& workbench, Objective objective) {
  workbench.view.output = OutputTab::Solver;
  search_from_here(workbench, objective, show_offer);
}

void give_hint(Workbench& workbench) {
  if (!hint_from_offer(workbench)) {
    search_from_here(workbench, Objective::AnySolution, hint_from_offer);
  }
}

void optimize_branch(Workbench& workbench, Objective objective) {
  const Session& session = workbench.session;
  workbench.view.output = OutputTab::Solver;
  const auto take = [grid = session.level().grid, before = session.history()->line().moves(),
                     revision = session.frames_revision()](Workbench& bench, const Moves& after) {
    if (counts_of(grid, after) == counts_of(grid, before)) {
      return conclude(bench, "No shorter solution was found.", Tone::Plain);
    }
    bench.solving.offer = {"Optimized solution", grid, after};
    conclude(
        bench,
        fmt::format("Shortened from {} to {}.", counts_of(grid, before), counts_of(grid, after)),
        Tone::Good);
    if (bench.session.frames_revision() == revision) show_offer(bench);
  };
  begin_search(
      workbench, "Optimizing",
      [line = session.history()->line(), objective, take](const Background::Worker& worker) {
        const std::optional<Optimized> best =
            optimize(line.board(), line.start(), line.moves(),
                     reporting_limits(worker, kOptimizeSeconds), objective);
        if (best) worker.post([=](Workbench& bench) { take(bench, best->solution); });
      });
}

void show_offer(Workbench& workbench) {
  const Solving::Offer offer = *workbench.solving.offer;
  if (workbench.session.history() == nullptr || workbench.session.level().grid != offer.grid) {
    show_session(workbench, Session(Level{offer.grid, offer.name}), std::nullopt);
  }
  workbench.mode = Mode::Replay;
  workbench.transport.is_playing = false;
  workbench.session.show_branch(offer.name, offer.moves, offer.from_frame);
  workbench.session.has_seen_solver = true;
  record_offer(workbench, offer);
}

}  // namespace sokoscope
