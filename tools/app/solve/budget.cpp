#include "tools/app/solve/budget.h"

namespace sokoscope {

SolverLimits limits_of(const SearchBudget& budget, std::stop_token stop,
                       OnSearchProgress on_progress) {
  constexpr double kProgressInterval = 0.2;
  auto keep_going = [seconds = budget.seconds, stop = std::move(stop),
                     on_progress = std::move(on_progress), watch = Stopwatch(),
                     reported_at = 0.0](std::uint64_t nodes) mutable {
    const double spent = watch.seconds();
    if (on_progress && spent - reported_at >= kProgressInterval) {
      reported_at = spent;
      on_progress(nodes);
    }
    return spent < seconds && !stop.stop_requested();
  };
  return {.nodes = budget.nodes,
          .memory_bytes = budget.memory_bytes,
          .keep_going = std::move(keep_going)};
}

}  // namespace sokoscope
