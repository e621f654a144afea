#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "core/trace/reader.h"
#include "tests/support/scratch.h"

namespace sokoscope {
namespace {

/// `game.log`: the faulty game's log of random keys, with undo, redo and now and then a restart.
void write_game_log(const Scratch& scratch, int frames, std::string_view bug) {
  std::mt19937 random(1);
  std::string keys;
  for (int frame = 1; frame < frames; ++frame)
    keys += frame % 200 == 0 ? 'r' : "wasdwasdzy"[random() % 10];
  scratch.write("keys", keys);
  scratch.run(fmt::format("faulty-game {} <keys >game.log", bug));
}

/// The real program beside gzip; the least CPU time of each is kept.
void CheckTrace(benchmark::State& state, std::string_view bug, std::string_view filter) {
  const Scratch scratch;
  const int frames = static_cast<int>(state.range(0));
  write_game_log(scratch, frames, bug);
  scratch.run(fmt::format("{} <game.log >checked.log", filter));
  double trace = INFINITY;
  double gzip = INFINITY;
  while (state.KeepRunning()) {
    const Ran ran = scratch.run("sokoscope trace checked.log");
    if (ran.status != (bug == "none" ? 0 : 1)) return state.SkipWithError("wrong verdict");
    trace = std::min(trace, ran.cpu_seconds);
    gzip = std::min(gzip, scratch.run("gzip -6 <checked.log >/dev/null").cpu_seconds);
    state.SetIterationTime(ran.cpu_seconds);
    state.counters["peak_MiB"] = ran.peak_mebibytes;
  }
  state.counters["us_a_frame"] = trace / frames * 1e6;
  state.counters["trace_over_gzip"] = trace / gzip;
}

void SeekInTrace(benchmark::State& state) {
  const Scratch scratch;
  write_game_log(scratch, static_cast<int>(state.range(0)), "none");
  const Result<trace::Trace> trace = trace::read_trace(scratch.read("game.log"));
  std::mt19937 random(1);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(trace->grid_at(static_cast<int>(random() % trace->frame_count())));
  }
}

void ten_times_over(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(10'000)->Arg(100'000)->Arg(1'000'000)->Iterations(3)->UseManualTime()->Unit(
      benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(CheckTrace, labelled, "none", "cat")->Apply(ten_times_over);
BENCHMARK_CAPTURE(CheckTrace, unlabelled, "none", "grep -v :")->Apply(ten_times_over);
BENCHMARK_CAPTURE(CheckTrace, faulty, "swapped-axes", "cat")->Apply(ten_times_over);
BENCHMARK(SeekInTrace)->Arg(100)->Arg(100'000);

}  // namespace
}  // namespace sokoscope
