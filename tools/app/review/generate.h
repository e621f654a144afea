#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "core/generate/new_level.h"
#include "core/generate/variants.h"
#include "core/model/level.h"

namespace sokoscope {

/// What each level may spend. With neither limit it is kDefaultGeneratorNodes, so that a seed gives
/// the same levels unless a time limit is asked for.
struct GeneratorBudget {
  std::optional<double> seconds;  ///< of wall time
  std::optional<std::uint64_t> nodes;
};

inline constexpr std::uint64_t kDefaultGeneratorNodes = 2'000'000;
inline constexpr int kMostGeneratedLevels = 100'000;

struct GeneratorRun {
  int count = 1;
  std::uint64_t seed = 1;
  GeneratorBudget budget;
  int jobs = 1;              ///< 0 for one a core; the levels do not depend on it
  std::vector<Grid> unlike;  ///< no new level is a copy or a near copy of one of these
};

/// Up to `count` levels, none of which is a near copy of another: fewer once stopped, or where no
/// more can be found. Fails where there is none. `on_level` gets each as it is made. Where the
/// order has a range, the levels rise through it.
Result<std::vector<Generated>> generate_levels(
    const LevelOrder& order, const GeneratorRun& run, const std::stop_token& stop = {},
    const std::function<void(const Generated&)>& on_level = {});

/// Whether `a` comes before `b` among the levels of that order. Without a range none does.
bool comes_before(const LevelOrder& order, const Generated& a, const Generated& b);

/// Why a run that was not stopped made only `made` levels, and what to do about it.
std::string shortfall_text(const LevelOrder& order, int made, int count);

/// `variants_of`, with the budget for each variant.
Result<std::vector<Generated>> generate_variants(const Grid& grid, const VariantRequest& request,
                                                 const GeneratorBudget& budget,
                                                 const std::stop_token& stop = {});

/// With its solution as its one list.
Level level_of(const Generated& generated, std::string title);

}  // namespace sokoscope
