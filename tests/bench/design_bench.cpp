#include <benchmark/benchmark.h>

#include <cmath>
#include <cstdlib>

#include "tools/app/documents/open.h"
#include "tools/app/review/generate.h"

namespace sokoscope {
namespace {

void generate_100_small_levels(benchmark::State& state) {
  for (auto _ : state) {
    const auto levels = generate_levels({.width = 6, .height = 6, .boxes = 1}, {.count = 100});
    state.counters["levels"] = levels ? static_cast<double>(levels->size()) : 0;
  }
}
BENCHMARK(generate_100_small_levels)->Unit(benchmark::kMillisecond);

/// How far the estimate lies from the figure, on the levels of $SOKOSCOPE_PACK that have both.
void estimate_difficulty(benchmark::State& state) {
  const char* const path = std::getenv("SOKOSCOPE_PACK");
  const Result<LevelFile> file = load_file(path != nullptr ? path : "");
  if (!file) return state.SkipWithError("set SOKOSCOPE_PACK to a pack");
  for (auto _ : state) {
    double levels = 0;
    double error = 0;
    double worst = 0;
    for (const Level& level : file->pack->levels) {
      const std::optional<double> figure = measured_figure(difficulty_of(level.grid));
      if (!figure) continue;
      const double miss = std::abs(estimated_difficulty_of(level.grid).value().figure - *figure);
      ++levels;
      error += miss;
      worst = std::max(worst, miss);
    }
    state.counters["levels"] = levels;
    state.counters["mean_error"] = error / levels;
    state.counters["worst_error"] = worst;
  }
}
BENCHMARK(estimate_difficulty)->Unit(benchmark::kSecond)->Iterations(1);

}  // namespace
}  // namespace sokoscope
