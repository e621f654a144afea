#include <benchmark/benchmark.h>

#include <ctime>

#include "core/map/level_map.h"
#include "tests/support/boards.h"
#ifdef SOKOSCOPE_WINDOW
#include "tests/window/rig/rig.h"
#endif

namespace sokoscope {
namespace {

/// An open room, in which nearly every arrangement of the boxes can be reached.
std::string room_to_map(int height, int width, int boxes) {
  std::vector<std::string> rows(height + 2, '#' + std::string(width, ' ') + '#');
  rows.front() = rows.back() = std::string(width + 2, '#');
  rows[1][1] = '@';
  for (int box = 0; box < boxes; ++box) {
    rows[2][2 + box] = '$';
    rows[height - 1][width - 1 - box] = '.';
  }
  std::string text;
  for (const std::string& row : rows) text += row + '\n';
  return text;
}

/// `middle` is the ground between the boxes and the goals.
void map_a_million(benchmark::State& state, int height, int width, int boxes, Flags middle) {
  Grid grid = grid_from(room_to_map(height, width, boxes));
  for (int row = 3; row < height - 1; ++row) {
    for (int column = 2; column < width; ++column) grid[{row, column}] = middle;
  }
  const Puzzle puzzle(grid);
  while (state.KeepRunning()) {
    const LevelMap map(puzzle.board, puzzle.start,
                       {.nodes = 1'000'000, .memory_bytes = 500'000'000});
    if (map.graph().shortage() == Shortage::Memory) state.SkipWithError("over 500 MB");
    state.counters["positions"] = map.count().positions;
  }
}
BENCHMARK_CAPTURE(map_a_million, four_boxes, 8, 9, 4, kFloor)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(map_a_million, ice_rink, 9, 10, 4, kIce)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(map_a_million, wide_room, 38, 38, 2, kFloor)->Unit(benchmark::kSecond);

#ifdef SOKOSCOPE_WINDOW

/// Microseconds to build one frame of the Map tab, each after a zoom, so that nothing is cached.
double map_frame_cost(const std::string& level) {
  constexpr int kFrames = 480;
  constexpr int kZoomSteps = 24;
  Rig rig;
  rig.size = {1440, 900};
  rig.open("a.xsb", level);
  rig.press("M");
  rig.point(rig.find("map of positions").centre());
  const std::clock_t begin = std::clock();
  for (int frame = 0; frame < kFrames; ++frame) {
    rig.bench().shell.view.zoom_by(frame / kZoomSteps % 2 == 0 ? 1.25F : 0.8F);
    rig.bench().heartbeat(0);
    rig.build_frame();
  }
  return 1e6 * static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC / kFrames;
}

/// About 1,000 positions against about 100,000.
void compare_map_frames(benchmark::State& state) {
  while (state.KeepRunning()) {
    const double few = map_frame_cost(room_to_map(6, 8, 2));
    const double many = map_frame_cost(room_to_map(9, 10, 3));
    state.counters["small_us"] = few;
    state.counters["large_us"] = many;
    state.counters["ratio"] = many / few;
  }
}
BENCHMARK(compare_map_frames)->Iterations(1);

#endif

}  // namespace
}  // namespace sokoscope
