#include "tools/app/review/generate.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <set>

#include "core/format/moves/moves.h"
#include "core/review/search/normal_form.h"
#include "core/review/similar.h"
#include "core/text/display.h"
#include "tools/app/check/parallel.h"
#include "tools/app/solve/budget.h"
#include "tools/host/system.h"

namespace sokoscope {
namespace {

/// So many levels in a row that fail end the run: the order has no more to give.
constexpr int kFailuresBeforeGivingUp = 3;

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

/// The levels that a new one must differ from.
class TakenLevels {
 public:
  void add(const Grid& grid) {
    similar_.add(std::array{&grid});
    if (const std::optional<Grid> form = normal_form(grid)) forms_.insert(form->rows());
  }

  bool is_new(const Grid& grid) const {
    return !similar_.has_like(grid) && !forms_.contains(normal_form(grid)->rows());
  }

 private:
  SimilarityIndex similar_;
  std::set<std::vector<std::string>> forms_;  ///< for copies with much decoration
};

std::string advice_for(const LevelOrder& order) {
  return order.difficulty || order.pushes
             ? "try a wider range, another size or number of boxes, or a longer search"
             : "try a larger size, another number of boxes or a longer search";
}

}  // namespace

Result<std::vector<Generated>> generate_levels(
    const LevelOrder& order, const GeneratorRun& run, const std::stop_token& stop,
    const std::function<void(const Generated&)>& on_level) {
  if (const Result<> possible = check_order(order); !possible) return possible.error();
  const KeepGoing keep_going = [&] { return !stop.stop_requested(); };
  const auto make = [&](int index, const std::function<bool(const Grid&)>& is_wanted) {
    const double share = run.count > 1 ? (index % run.count) / (run.count - 1.0) : 0.5;
    return new_level(order, seed_of_level(run.seed, index), generator_limits(run.budget, 1, stop),
                     share, is_wanted);
  };
  const auto finish = [&](const std::optional<PulledStart>& start) {
    return start && keep_going() ? std::optional(finished(*start, keep_going)) : std::nullopt;
  };
  TakenLevels taken;
  for (const Grid& grid : run.unlike) taken.add(grid);
  const auto is_new = [&](const Grid& grid) { return taken.is_new(grid); };
  const int batch = run.jobs > 0 ? run.jobs : core_count();

  // A batch is made side by side and then taken in order, so the jobs make no difference.
  std::vector<Generated> levels;
  bool has_met_copy = false;
  int failures = 0;
  for (int next = 0;
       std::ssize(levels) < run.count && failures < kFailuresBeforeGivingUp && keep_going();) {
    std::vector<std::optional<Generated>> made(
        std::min<std::size_t>(batch, run.count - levels.size()));
    for_each_in_parallel(static_cast<int>(made.size()), run.jobs, 1,
                         [&](int index) { made[index] = finish(make(next + index, {})); });
    for (std::optional<Generated>& level : made) {
      if (level && !is_new(level->grid)) {
        has_met_copy = true;
        level = finish(make(next, is_new));
      }
      ++next;
      failures = level ? 0 : failures + 1;
      // A level that was finished as the run was stopped may lack its rating.
      if (failures == kFailuresBeforeGivingUp || (level && !level->difficulty && !keep_going()))
        break;
      if (!level) continue;
      taken.add(level->grid);
      levels.push_back(std::move(*level));
      if (on_level) on_level(levels.back());
    }
  }
  std::ranges::stable_sort(
      levels, [&](const Generated& a, const Generated& b) { return comes_before(order, a, b); });
  if (!levels.empty()) return levels;
  if (stop.stop_requested()) return Error{"interrupted before a level was made"};
  std::string wanted = to_string(order);
  if (has_met_copy) {
    wanted += " that is unlike the levels given";
  } else if (!order.difficulty && !order.pushes) {
    wanted += " in which every box moves";
  }
  return Error{fmt::format("found no {}; {}", wanted, advice_for(order))};
}

bool comes_before(const LevelOrder& order, const Generated& a, const Generated& b) {
  return order.difficulty ? is_easier(a, b) : order.pushes && a.pushes < b.pushes;
}

std::string shortfall_text(const LevelOrder& order, int made, int count) {
  return fmt::format(
      "only {} of {} could be made: no other {} was found that is not a near copy; {}",
      grouped(made), counted(count, "level"), to_string(order), advice_for(order));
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
