#include "tools/app/review/generate.h"

#include <fmt/core.h>

#include <limits>
#include <set>

#include "core/format/moves/moves.h"
#include "core/review/search/normal_form.h"
#include "core/text/display.h"
#include "tools/app/check/parallel.h"
#include "tools/app/solve/budget.h"
#include "tools/host/system.h"

namespace sokoscope {
namespace {

/// So many levels in a row that fail end the run: the order has no more to give.
constexpr int kFailuresBeforeGivingUp = 2;

/// For `count` levels together. The clock starts now.
GeneratorLimits generator_limits(const GeneratorBudget& budget, int count, std::stop_token stop) {
  GeneratorLimits limits;
  if (budget.nodes || !budget.seconds) {
    const std::uint64_t most = std::numeric_limits<std::uint64_t>::max() / count;
    limits.nodes = std::min(budget.nodes.value_or(kDefaultGeneratorNodes), most) * count;
  }
  limits.keep_going = [watch = Stopwatch(), seconds = budget.seconds, count,
                       stop = std::move(stop)] {
    return !stop.stop_requested() && (!seconds || watch.seconds() < *seconds * count);
  };
  return limits;
}

/// Neighbouring seeds must not share levels.
std::uint64_t seed_of_level(std::uint64_t seed, int index) {
  return seed * 0x9E3779B97F4A7C15 + index;
}

}  // namespace

Result<std::vector<Generated>> generate_levels(const LevelOrder& order, const GeneratorRun& run,
                                               const std::stop_token& stop,
                                               const std::function<void(int)>& on_level) {
  if (const Result<> possible = check_order(order); !possible) return possible.error();
  const auto make = [&](int index, const std::function<bool(const Grid&)>& is_wanted) {
    const std::optional<PulledStart> start = new_level(
        order, seed_of_level(run.seed, index), generator_limits(run.budget, 1, stop), is_wanted);
    return start && !stop.stop_requested() ? std::optional(finished(*start)) : std::nullopt;
  };
  std::vector<Generated> levels;
  std::set<std::vector<std::string>> forms;
  const auto is_new = [&](const Grid& grid) { return !forms.contains(normal_form(grid)->rows()); };
  const int batch = run.jobs > 0 ? run.jobs : core_count();

  // A batch is made side by side and then taken in order, so the jobs make no difference.
  int failures = 0;
  for (int next = 0; std::ssize(levels) < run.count && failures < kFailuresBeforeGivingUp &&
                     !stop.stop_requested();) {
    std::vector<std::optional<Generated>> made(
        std::min<std::size_t>(batch, run.count - levels.size()));
    for_each_in_parallel(static_cast<int>(made.size()), run.jobs, 1,
                         [&](int index) { made[index] = make(next + index, {}); });
    for (std::optional<Generated>& level : made) {
      if (level && !is_new(level->grid)) level = make(next, is_new);
      ++next;
      failures = level ? 0 : failures + 1;
      if (failures == kFailuresBeforeGivingUp) break;
      if (!level) continue;
      forms.insert(normal_form(level->grid)->rows());
      levels.push_back(std::move(*level));
      if (on_level) on_level(static_cast<int>(levels.size()));
    }
  }
  if (!levels.empty()) return levels;
  if (stop.stop_requested()) return Error{"interrupted before a level was made"};
  return Error{fmt::format(
      "found no {}x{} level in which {}; try fewer boxes, a larger size or a higher limit",
      order.width, order.height,
      order.boxes == 1 ? "the box moves" : "all " + counted(order.boxes, "box") + " move")};
}

Result<std::vector<Generated>> generate_variants(const Grid& grid, const VariantRequest& request,
                                                 const GeneratorBudget& budget,
                                                 const std::stop_token& stop) {
  return variants_of(grid, request, generator_limits(budget, request.count, stop));
}

Level level_of(const Generated& generated, std::string title) {
  return {.grid = generated.grid,
          .title = std::move(title),
          .lists = {{"Solution", lurd_of(generated.grid, generated.solution)}}};
}

}  // namespace sokoscope
