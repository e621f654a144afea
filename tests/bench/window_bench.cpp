#ifdef SOKOSCOPE_WINDOW

#include <benchmark/benchmark.h>

#include <ctime>
#include <random>

#include "tests/support/boards.h"
#include "tests/window/rig/rig.h"

namespace sokoscope {
namespace {

const std::string kHall =
    "##########\n#        #\n#  $  .  #\n#   @    #\n#        #\n#        #\n##########\n";

/// Walks the box to and fro, twelve moves a round.
std::string replay_of_rounds(int rounds) {
  return ":: way 1\n\n" + kHall + "\nSnapshot\nllu" + std::to_string(rounds) + "(RurrdLdlluud)\n";
}

std::string pack_of(int levels) {
  std::string text;
  for (int level = 0; level < levels; ++level) {
    std::string board = kHall;
    // Walls that spell the number keep lint from calling the levels duplicates.
    for (int bit = 0; bit < 16; ++bit) {
      if ((level >> bit & 1) != 0) board[45 + bit / 8 * 11 + bit % 8] = '#';
    }
    text += board + "\n";
  }
  return text;
}

std::string log_of(int frames) {
  std::string text;
  for (int frame = 0; frame < frames; ++frame) {
    text += frame % 2 == 0 ? "######\n#@ $.#\n######\n\n" : "######\n# @$.#\n######\n\n";
  }
  return text;
}

/// Microseconds to build one frame, each after a seek to somewhere else.
double frame_cost(const std::string& name, const std::string& text) {
  constexpr int kFrames = 2'000;
  Rig rig;
  rig.size = {1440, 900};
  rig.open(name, text);
  std::mt19937 random(1);
  const std::clock_t begin = std::clock();
  for (int frame = 0; frame < kFrames; ++frame) {
    rig.bench().board.session().seek(
        static_cast<int>(random() % (rig.session().frames().last_frame() + 1)));
    rig.bench().heartbeat(0);
    rig.build_frame();
  }
  return 1e6 * static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC / kFrames;
}

void compare_frames(benchmark::State& state, const std::string& name, std::string (*make)(int),
                    int small, int large) {
  while (state.KeepRunning()) {
    const double small_cost = frame_cost(name, make(small));
    const double large_cost = frame_cost(name, make(large));
    state.counters["small_us"] = small_cost;
    state.counters["large_us"] = large_cost;
    state.counters["ratio"] = large_cost / small_cost;
  }
}

// The small cases just fill their lists, so both sides draw as many rows.
BENCHMARK_CAPTURE(compare_frames, million_moves, "a.way", replay_of_rounds, 2, 83'334)
    ->Iterations(1);
BENCHMARK_CAPTURE(compare_frames, fifty_thousand_levels, "a.xsb", pack_of, 12, 50'000)
    ->Iterations(1);
BENCHMARK_CAPTURE(compare_frames, hundred_thousand_trace_frames, "a.log", log_of, 24, 100'000)
    ->Iterations(1);

/// Microseconds to build one frame of the Pack tab, sorted and filtered, each after a jump to
/// another level.
double pack_view_cost(int levels, const char* keys) {
  constexpr int kFrames = 500;
  Rig rig;
  rig.open("a.xsb", pack_of(levels));
  rig.press(keys);
  PackActivity& view = *rig.bench().navigator.activity<PackActivity>();
  view.sort_by(1);
  view.set_filter(1);
  std::mt19937 random(1);
  const std::clock_t begin = std::clock();
  for (int frame = 0; frame < kFrames; ++frame) {
    view.select(static_cast<int>(random() % levels), PackActivity::Selecting::Only);
    rig.bench().heartbeat(0);
    rig.build_frame();
  }
  return 1e6 * static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC / kFrames;
}

void compare_pack_views(benchmark::State& state, const char* keys) {
  while (state.KeepRunning()) {
    // Both are too many for their thumbnails to be kept, so both draw new ones at each jump.
    const double small_cost = pack_view_cost(5'000, keys);
    const double large_cost = pack_view_cost(50'000, keys);
    state.counters["small_us"] = small_cost;
    state.counters["large_us"] = large_cost;
    state.counters["ratio"] = large_cost / small_cost;
  }
}
BENCHMARK_CAPTURE(compare_pack_views, table, "F3")->Iterations(1);
BENCHMARK_CAPTURE(compare_pack_views, thumbnails, "F3 T")->Iterations(1);

/// The processor time of one edit, with its lint, against that of opening and linting the pack.
void edit_in_fifty_thousand_levels(benchmark::State& state) {
  constexpr int kEdits = 10;
  const std::string text = pack_of(50'000);
  while (state.KeepRunning()) {
    Rig rig;
    const std::clock_t begin = std::clock();
    rig.open("a.xsb", text);
    const std::clock_t opened = std::clock();
    rig.press("E");
    const std::clock_t editing = std::clock();
    for (int edit = 0; edit < kEdits; ++edit) {
      rig.bench().navigator.start_editor().draw({{{1, 1}}, edit % 2 == 1});
      rig.settle();
    }
    const double edit_cost = static_cast<double>(std::clock() - editing) / kEdits;
    state.counters["edit_ms"] = 1e3 * edit_cost / CLOCKS_PER_SEC;
    state.counters["ratio"] = edit_cost / static_cast<double>(opened - begin);
  }
}
BENCHMARK(edit_in_fifty_thousand_levels)->Iterations(1);

void seek_in_a_million_moves(benchmark::State& state) {
  Rig rig;
  rig.open("a.way", replay_of_rounds(83'334));
  Session& session = rig.bench().board.session();
  std::mt19937 random(1);
  while (state.KeepRunning()) {
    session.seek(static_cast<int>(random() % session.frames().last_frame()));
    benchmark::DoNotOptimize(session.shown());
  }
  state.counters["moves"] = session.frames().last_frame();
}
BENCHMARK(seek_in_a_million_moves)->Unit(benchmark::kMicrosecond)->Iterations(100'000);

}  // namespace
}  // namespace sokoscope

#endif
