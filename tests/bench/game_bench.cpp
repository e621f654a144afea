// How often the search asks a game, beside a plain breadth-first search, and what share of the CPU
// time is Sokoscope's. SOKOSCOPE_BENCH_PACK names a pack; its first 50 levels are used.

#include <benchmark/benchmark.h>
#include <sys/resource.h>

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

/// It goes to each state by a restart and a replay, and undoes each move that it tries there. Those
/// questions are counted, and not asked. `moves_tried` leaves all going back out.
void questions_of_breadth_first_search(benchmark::State& bench) {
  double questions = 0;
  double moves_tried = 0;
  while (bench.KeepRunning()) {
    for (const LevelText& level : levels_for_games()) {
      ToyGame game;
      std::queue<std::pair<ToyGame::State, int>> pending({{game.start_of(level), 0}});
      std::unordered_set<std::string> seen{game.answer_of(pending.front().first).frame};
      for (bool is_won = false; !is_won && !pending.empty(); pending.pop()) {
        const auto& [state, depth] = pending.front();
        questions += 1 + depth;
        for (Command move = 0; move < kFirstAction && !is_won; ++move) {
          const ToyGame::State next = game.moved(state, move);
          ++moves_tried;
          questions += next == state ? 1 : 2;
          is_won = next.is_won();
          if (seen.insert(game.answer_of(next).frame).second) pending.emplace(next, depth + 1);
        }
      }
    }
  }
  bench.counters = {{"questions", questions}, {"moves_tried", moves_tried}};
}
BENCHMARK(questions_of_breadth_first_search)->Iterations(1);

void search_all_levels_in(Game& game, benchmark::State& bench) {
  double questions = 0;
  double solved = 0;
  while (bench.KeepRunning()) {
    for (const LevelText& level : levels_for_games()) {
      GameTask task{level};
      if (bench.range(0) == 1) task.solver_limits.emplace();
      const GameOutcome found = search_in(game, task);
      questions += static_cast<double>(found.questions);
      solved += found.verdict == Verdict::Solved ? 1 : 0;
    }
  }
  bench.counters = {{"questions", questions}, {"solved", solved}};
}

void questions_of_game_search(benchmark::State& bench) {
  ToyGame game;
  search_all_levels_in(game, bench);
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
