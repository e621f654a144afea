#include "tools/cli/storing.h"

#include "tools/cli/console.h"

namespace sokoscope {

bool can_store(Inputs& inputs) {
  bool can = true;
  int last_file = -1;
  for (const LevelId id : inputs.chosen_levels()) {
    if (std::exchange(last_file, id.file) == id.file) continue;
    if (const Result<> holds = check_holds_solutions(inputs.files.files()[id.file]); !holds) {
      inputs.add_error(holds.error());
      can = false;
    }
  }
  return can;
}

StoreReport shorten_and_store(Inputs& inputs, std::span<const LevelId> ids,
                              std::span<const BestTask> tasks, const SearchBudget& budget,
                              int jobs) {
  const InterruptWatch watch;
  std::vector<BestResult> results;
  {
    ProgressBar bar;
    const auto show = [&](int done, int total) { bar.show(done, total, "shortening"); };
    show(0, static_cast<int>(tasks.size()));
    results = find_best_solutions(tasks, budget, jobs, watch.token(), show);
  }
  StoredSolutions stored = store_solutions(inputs.files, ids, results);
  for (Error& error : stored.errors) inputs.add_error(std::move(error));

  StoreReport report{.interrupted = watch.token().stop_requested()};
  for (std::size_t at = 0; at < ids.size(); ++at) {
    const auto is_among = [&](const std::vector<LevelId>& some) {
      return std::binary_search(some.begin(), some.end(), ids[at]);
    };
    report.entries.push_back(
        {std::move(results[at]), ids[at], is_among(stored.changed), is_among(stored.unsaved)});
  }
  return report;
}

}  // namespace sokoscope
