// How often the search asks a game, beside a plain breadth-first search, and what share of the CPU
// time is Sokoscope's. SOKOSCOPE_BENCH_PACK names a pack; its first 50 levels are used.

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <unordered_set>

#include "core/external/search.h"
#include "tests/core/external/toy_game.h"
#include "tests/support/scratch.h"
#include "tools/app/external/game_process.h"

namespace sokoscope::external {
namespace {

std::vector<LevelText> levels_for_games() {
  constexpr std::size_t kMostLevels = 50;
  const char* const named = std::getenv("SOKOSCOPE_BENCH_PACK");
  const Pack pack =
      *read_pack(bytes_of(named != nullptr ? named : source_path("levels/starter.xsb")));
  std::vector<LevelText> levels;
  for (const Level& level : pack.levels) {
    if (levels.size() < kMostLevels) levels.push_back(text_of(level, pack));
  }
  return levels;
}

struct PlainSearchCost {
  double questions = 0;
  double moves_tried = 0;  ///< without all going back
};

/// It goes to each state by a restart and a replay, and undoes each move that it tries there. Those
/// questions are counted, and not asked. It gives up on a large level, which is in its favour.
PlainSearchCost cost_of_breadth_first_search(const LevelText& level) {
  constexpr double kMostMovesTried = 500'000;
  PlainSearchCost cost;
  ToyGame game;
  std::queue<std::pair<ToyGame::State, int>> pending({{game.start_of(level), 0}});
  std::unordered_set<std::string> seen{game.answer_of(pending.front().first).frame};
  for (; !pending.empty() && cost.moves_tried < kMostMovesTried; pending.pop()) {
    const auto& [state, depth] = pending.front();
    cost.questions += 1 + depth;
    for (Command move = 0; move < kFirstAction; ++move) {
      const ToyGame::State next = game.moved(state, move);
      ++cost.moves_tried;
      cost.questions += next == state ? 1 : 2;
      if (next.is_won()) return cost;
      if (seen.insert(game.answer_of(next).frame).second) pending.emplace(next, depth + 1);
    }
  }
  return cost;
}

/// The questions for each level. The benchmark's argument says whether the solver goes first.
std::vector<double> search_all_levels_in(Game& game, benchmark::State& bench) {
  std::vector<double> questions;
  while (bench.KeepRunning()) {
    for (const LevelText& level : levels_for_games()) {
      GameTask task{level};
      if (bench.range(0) == 1) task.solver_limits.emplace();
      const GameOutcome found = search_in(game, task);
      questions.push_back(static_cast<double>(found.questions));
      bench.counters["questions"].value += questions.back();
      bench.counters["solved"].value += found.verdict == Verdict::Solved ? 1 : 0;
    }
  }
  return questions;
}

void questions_of_game_search(benchmark::State& bench) {
  ToyGame game;
  const std::vector<double> questions = search_all_levels_in(game, bench);
  std::vector<double> ratios;
  for (const LevelText& level : levels_for_games()) {
    const PlainSearchCost plain = cost_of_breadth_first_search(level);
    ratios.push_back(questions[ratios.size()] / plain.questions);
    bench.counters["plain_questions"].value += plain.questions;
    bench.counters["plain_moves_tried"].value += plain.moves_tried;
    bench.counters["levels_within_tenth"].value += ratios.back() <= 0.1 ? 1 : 0;
  }
  std::ranges::sort(ratios);
  bench.counters["median_ratio"] = ratios[ratios.size() / 2];
}
BENCHMARK(questions_of_game_search)->ArgName("solver_first")->Arg(0)->Arg(1)->Iterations(1);

double cpu_seconds_of(int who) {
  rusage usage{};
  getrusage(who, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// SOKOSCOPE_BENCH_GAME names another Python game than the adapter's example.
void share_beside_python_game(benchmark::State& bench) {
  const char* const named = std::getenv("SOKOSCOPE_BENCH_GAME");
  const std::string script =
      named != nullptr ? named : source_path("tools/adapters/python/example.py").string();
  double own = -cpu_seconds_of(RUSAGE_SELF);
  double game = -cpu_seconds_of(RUSAGE_CHILDREN);
  search_all_levels_in(**GameProcess::start({"python3", script}), bench);
  own += cpu_seconds_of(RUSAGE_SELF);
  game += cpu_seconds_of(RUSAGE_CHILDREN);
  bench.counters["game_seconds"] = game;
  bench.counters["own_share"] = own / (own + game);
}
BENCHMARK(share_beside_python_game)->ArgName("solver_first")->Arg(0)->Arg(1)->Iterations(1);

}  // namespace
}  // namespace sokoscope::external
