#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <random>

#include "core/format/write.h"
#include "core/model/rules.h"
#include "tests/support/scratch.h"

// These run the real program, and report the CPU time and memory of its process.

namespace sokoscope {
namespace {

/// Ten by ten with four boxes, like Boxoban: a room dug by a random walk, and boxes pulled off
/// their goals. So it can be solved, and lint has to run every rule to the end.
Grid small_solvable_grid(std::mt19937& random) {
  for (;;) {
    Grid grid = Grid::from_rows(std::vector<std::string>(10, "##########"));
    Cell at{1 + static_cast<int>(random() % 8), 1 + static_cast<int>(random() % 8)};
    Direction heading = Direction::Up;
    for (int dug = 0; dug < 31;) {
      if (random() % 2 == 0) heading = kDirections[random() % 4];
      const Cell next = neighbour(at, heading);
      at = {std::clamp(next.row, 1, 8), std::clamp(next.column, 1, 8)};
      dug += grid[at] == kWall;
      grid[at] = kFloor;
    }
    for (int placed = 0; placed < 4;) {
      const Cell cell = grid.cell_at(static_cast<int>(random() % 100));
      if (grid[cell] != kFloor || cell == at) continue;
      grid[cell] = kBox | kGoal;
      ++placed;
    }
    for (int turn = 0; turn < 600; ++turn) {
      const Direction direction = kDirections[random() % 4];
      const Cell behind = neighbour(at, opposite(direction));
      if (grid[neighbour(at, direction)] & (kWall | kBox)) continue;
      if (grid[behind] & kBox) {
        grid[behind] ^= kBox;
        grid[at] |= kBox;
      }
      at = neighbour(at, direction);
    }
    grid[at] |= kPlayer;
    if (grid.count(kBox | kGoal) == 0) return grid;
  }
}

std::string many_small_levels(int count) {
  std::mt19937 random(1);
  std::string text;
  for (int index = 0; index < count; ++index) {
    text += fmt::format("; {}\n{}\n", index, board_text(small_solvable_grid(random)));
  }
  return text;
}

/// Columns of boxes that each have one push to go, with lanes between them.
std::string one_large_level(int side) {
  std::vector<std::string> rows(side, '#' + std::string(side - 2, ' ') + '#');
  rows.front() = rows.back() = std::string(side, '#');
  for (int row = 2; row < side - 2; ++row) {
    if (row % 8 == 1) continue;
    for (int column = 2; column < side - 2; column += 3) rows[row].replace(column, 2, "$.");
  }
  rows[1][1] = '@';
  return board_text(Grid::from_rows(rows));
}

Ran run_passing(benchmark::State& state, const Scratch& scratch, const std::string& command) {
  Ran ran = scratch.run(command);
  if (ran.status != 0) state.SkipWithError((ran.err + ran.out.substr(0, 400)).c_str());
  return ran;
}

/// Each round runs both, and the least time of each is kept: noise only ever adds.
void lint_beside_gzip(benchmark::State& state, const std::string& text) {
  const Scratch scratch;
  scratch.write("pack.xsb", text);
  double lint = INFINITY;
  double gzip = INFINITY;
  while (state.KeepRunning()) {
    const Ran ran = run_passing(state, scratch, "sokoscope lint pack.xsb --jobs 1 --format json");
    lint = std::min(lint, ran.cpu_seconds);
    gzip = std::min(gzip, run_passing(state, scratch, "gzip -6 <pack.xsb >/dev/null").cpu_seconds);
    state.SetIterationTime(ran.cpu_seconds);
    state.counters["peak_MiB"] = ran.peak_mebibytes;
  }
  state.counters["lint_s"] = lint;
  state.counters["gzip_s"] = gzip;
  state.counters["lint_over_gzip"] = lint / gzip;
}

void LintManyLevels(benchmark::State& state) {
  lint_beside_gzip(state, many_small_levels(static_cast<int>(state.range(0))));
}

void LintLargeBoard(benchmark::State& state) {
  const std::string text = one_large_level(static_cast<int>(state.range(0)));
  state.counters["boxes"] = static_cast<double>(std::ranges::count(text, '$'));
  lint_beside_gzip(state, text);
}

/// In wall time, so it means something only while two cores are idle. SOKOSCOPE_BENCH_PACK names a
/// pack to take the place of the generated levels.
void CheckWithTwoJobs(benchmark::State& state) {
  const Scratch scratch;
  const char* pack = std::getenv("SOKOSCOPE_BENCH_PACK");
  scratch.write("pack.xsb", pack != nullptr ? bytes_of(pack) : many_small_levels(5'000));
  std::array<double, 2> least{INFINITY, INFINITY};
  while (state.KeepRunning()) {
    for (int jobs = 1; jobs <= 2; ++jobs) {
      const auto began = std::chrono::steady_clock::now();
      run_passing(state, scratch, fmt::format("sokoscope check pack.xsb --jobs {}", jobs));
      const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
      least[jobs - 1] = std::min(least[jobs - 1], spent.count());
    }
  }
  state.counters["one_job_s"] = least[0];
  state.counters["two_jobs_s"] = least[1];
  state.counters["speed_up"] = least[0] / least[1];
}

BENCHMARK(CheckWithTwoJobs)->Iterations(20)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(LintManyLevels)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(LintLargeBoard)
    ->Arg(200)
    ->Arg(600)
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sokoscope
