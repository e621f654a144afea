#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "tests/support/scratch.h"
#include "tools/app/solve/budget.h"

namespace sokoscope {
namespace {

/// A whole run of the real program on a quick game, beside the ten seconds that it may take.
void ProbeGame(benchmark::State& state, std::string_view bug, std::string_view look) {
  constexpr double kAllowedSeconds = 10;
  const Scratch scratch;
  while (state.KeepRunning()) {
    const Stopwatch watch;
    const Ran ran = scratch.run(fmt::format(
        "sokoscope probe --undo-key z --restart-key r -- faulty-game {} --look {}", bug, look));
    if (ran.status != (bug == "none" ? 0 : 1)) return state.SkipWithError("wrong verdict");
    state.counters["share_of_10_s"] = watch.seconds() / kAllowedSeconds;
    state.counters["peak_MiB"] = ran.peak_mebibytes;
  }
}

void by_the_clock(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(ProbeGame, plain, "none", "plain")->Apply(by_the_clock);
BENCHMARK_CAPTURE(ProbeGame, title_and_wide_glyphs, "none", "wide")->Apply(by_the_clock);
BENCHMARK_CAPTURE(ProbeGame, ruled, "none", "ruled")->Apply(by_the_clock);
BENCHMARK_CAPTURE(ProbeGame, three_bugs, "eaten-goal+merged-boxes+shallow-undo", "padded")
    ->Apply(by_the_clock);

}  // namespace
}  // namespace sokoscope
