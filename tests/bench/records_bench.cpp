#include <benchmark/benchmark.h>

#include "core/format/moves/moves.h"
#include "tests/support/packs.h"
#include "tests/support/scratch.h"
#include "tools/app/solve/budget.h"
#include "tools/app/store/records.h"

namespace sokoscope {
namespace {

/// One more win on a board that has 10,000, against one on a board that has ten.
void RecordAWin(benchmark::State& state) {
  const Scratch scratch;
  const Level level = pack_from(kCorridor).levels[0];
  Win win{parse_moves("rRR")->moves, "Ann", 1};
  const std::string text = bytes_of(Records(scratch / "one").add(level, win)->record.file);
  const auto filled = [&](const std::filesystem::path& folder, int count) {
    const std::filesystem::path board = Records(folder).add(level, win)->record.file.parent_path();
    for (int number = 1; number < count; ++number) {
      scratch.write(board / (std::to_string(number) + ".way"), text);
    }
    Records records(folder);
    state.counters["records"] = static_cast<double>(records.of(board_key(level.grid)).size());
    return records;
  };
  Records few = filled(scratch / "few", 10);
  Records many = filled(scratch / "many", 10'000);
  const auto seconds_to_add = [&](Records& records) {
    const Stopwatch watch;
    if (!records.add(level, win)) state.SkipWithError("the win was not saved");
    return watch.seconds();
  };
  double with_few = 0;
  double with_many = 0;
  while (state.KeepRunning()) {
    win.player += 'n';
    with_few += seconds_to_add(few);
    with_many += seconds_to_add(many);
  }
  state.counters["ms_with_many"] = 1e3 * with_many / static_cast<double>(state.iterations());
  state.counters["many_over_few"] = with_many / with_few;
}

BENCHMARK(RecordAWin)->Iterations(50)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sokoscope
