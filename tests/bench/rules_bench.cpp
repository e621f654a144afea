#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <deque>
#include <unordered_set>

#include "core/model/rules.h"
#include "core/solver/solver.h"
#include "tests/support/rule_variants.h"

namespace sokoscope {
namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

struct TimedVerdict {
  Verdict verdict = Verdict::Unknown;
  double seconds = 0;
};

TimedVerdict solve_within(double cap, const Puzzle& puzzle, Objective objective) {
  const double began = cpu_seconds();
  const SolverLimits limits{
      .keep_going = [&](std::uint64_t) { return cpu_seconds() < began + cap; }};
  const Verdict verdict = solve(puzzle.board, puzzle.start, limits, objective).verdict;
  return {verdict, cpu_seconds() - began};
}

/// How many variants of a pack's levels are solved in a second each.
void Variants(benchmark::State& state, std::string_view pack, int every, Objective objective) {
  constexpr std::array kNames{"spare goal", "spare box", "two colours", "push=any"};
  const std::vector<PublishedLevel> levels = published_levels(pack);
  std::string unsolved;
  while (state.KeepRunning()) {
    for (std::size_t index = every - 1; index < levels.size(); index += every) {
      const Puzzle puzzle(variant_of(levels[index], kRuleVariants.at(state.range())));
      const Verdict verdict = solve_within(1, puzzle, objective).verdict;
      if (verdict == Verdict::Unsolvable) state.SkipWithError("a solvable level was accused");
      state.counters["levels"] += 1;
      state.counters["solved"] += verdict == Verdict::Solved;
      if (verdict != Verdict::Solved) unsolved += fmt::format(" {}", index + 1);
    }
  }
  state.SetLabel(fmt::format("{}; not solved:{}", kNames.at(state.range()), unsolved));
}

void for_each_variant(benchmark::internal::Benchmark* run) {
  run->DenseRange(0, kRuleVariants.size() - 1)->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(Variants, Microban, "microban01", 1, Objective::AnySolution)
    ->Apply(for_each_variant);
BENCHMARK_CAPTURE(Variants, MicrobanPushes, "microban01", 1, Objective::FewestPushes)
    ->Apply(for_each_variant);
BENCHMARK_CAPTURE(Variants, MicrobanMoves, "microban01", 1, Objective::FewestMoves)
    ->Apply(for_each_variant);
BENCHMARK_CAPTURE(Variants, XSokoban, "xsokoban", 5, Objective::AnySolution)
    ->Apply(for_each_variant);

/// Move by move, with nothing but the rules, until the first win.
TimedVerdict search_breadth_first(double cap, const Puzzle& puzzle) {
  const auto hash = [](const Position& position) {
    std::size_t mixed = position.player;
    for (const std::uint64_t word : position.boxes.words()) mixed = mixed * 1'000'003 + word;
    for (const Square hole : position.filled) mixed = mixed * 1'000'003 + hole;
    for (const LabelledBox box : position.labels) mixed = mixed * 1'000'003 + box.square;
    return mixed;
  };
  const double began = cpu_seconds();
  std::unordered_set<Position, decltype(hash)> seen{puzzle.start};
  std::deque<const Position*> queue{&*seen.begin()};
  Position next;
  for (int count = 0; !queue.empty(); queue.pop_front()) {
    if (++count % 4096 == 0 && cpu_seconds() > began + cap) return {Verdict::Unknown, cap};
    for (const Direction direction : kDirections) {
      next = *queue.front();
      if (!is_legal(step(puzzle.board, next, direction))) continue;
      const auto [kept, is_new] = seen.insert(next);
      if (!is_new) continue;
      if (is_solved(puzzle.board, next)) return {Verdict::Solved, cpu_seconds() - began};
      queue.push_back(&*kept);
    }
  }
  return {Verdict::Unsolvable, cpu_seconds() - began};
}

/// On the first random rooms that take a breadth-first search a second, leaving out those that the
/// solver refutes without a push. That search is stopped once it has lost by a wide margin, or
/// would take too much memory; such a ratio is marked with ">".
void BesideBreadthFirst(benchmark::State& state, std::string_view rules, std::string_view pieces) {
  constexpr int kRooms = 6;
  constexpr double kWideMargin = 15;
  constexpr double kLongest = 5;
  std::string ratios;
  double least = 1e9;
  for (std::uint32_t seed = 0, rooms = 0; rooms < kRooms; ++seed) {
    const Puzzle puzzle(random_room(seed, rules, std::string(pieces) + "########", 7, 8));
    if (solve(puzzle.board, puzzle.start, {.nodes = 1}).verdict != Verdict::Unknown) continue;
    const TimedVerdict ours = solve_within(kLongest, puzzle, Objective::AnySolution);
    const TimedVerdict fewest = solve_within(kLongest, puzzle, Objective::FewestMoves);
    const TimedVerdict plain =
        search_breadth_first(std::clamp(kWideMargin * ours.seconds, 1.0, kLongest), puzzle);
    if (plain.seconds < 1) continue;
    ++rooms;
    if (plain.verdict != Verdict::Unknown && ours.verdict != plain.verdict) {
      state.SkipWithError("the verdicts differ");
    }
    least = std::min(least, plain.seconds / ours.seconds);
    constexpr std::array kVerdicts{"solved", "unsolvable", "unknown"};
    ratios += fmt::format("\n  room {}, {}: {}{:.0f}x; for the fewest moves {:.0f}x", seed,
                          kVerdicts.at(static_cast<int>(ours.verdict)),
                          plain.verdict == Verdict::Unknown ? ">" : "",
                          plain.seconds / ours.seconds, plain.seconds / fewest.seconds);
  }
  while (state.KeepRunning()) state.counters["least_ratio"] = least;
  state.SetLabel(ratios);
}

BENCHMARK_CAPTURE(BesideBreadthFirst, Holes, "", "$$$$$OOOO...")->Iterations(1);
BENCHMARK_CAPTURE(BesideBreadthFirst, Hazards, "", "$$$$^^^^....")->Iterations(1);
BENCHMARK_CAPTURE(BesideBreadthFirst, Ice, "", "$$$%~~~~~~~~~~...:")->Iterations(1);
BENCHMARK_CAPTURE(BesideBreadthFirst, Doors, "win=all-goals", "$$$$oaDDDAAA...")->Iterations(1);
BENCHMARK_CAPTURE(BesideBreadthFirst, Exit, "win=all-goals", "$$$$$OOO^^...E")->Iterations(1);
BENCHMARK_CAPTURE(BesideBreadthFirst, All, "win=all-goals,push=any", "rrRR$$.OO~~~~aAA^E")
    ->Iterations(1);

}  // namespace
}  // namespace sokoscope
