#include "core/solver/strategies/portfolio.h"

#include <algorithm>

#include "core/solver/strategies/aimed_search.h"
#include "core/solver/strategies/planned_search.h"
#include "core/solver/strategies/push_search.h"

namespace sokoscope {
namespace {

/// Most small levels are solved push by push before a plan and its tables could be made.
constexpr Effort kPlansBeginAt = 500'000;

/// A position along a plan may have a move of each box to each square. Where those would take much
/// of the memory or the time, there are no plans.
constexpr std::size_t kMostPlannedMoves = 1'000'000;
constexpr std::size_t kMemoryPerPlannedMove = 1'000;

/// The limits of one strategy's turn. Turns get longer as the search goes on, since long ones use
/// the CPU's caches better.
constexpr Effort kShortestTurn = 10'000;
constexpr Effort kLongestTurn = 2'000'000;

/// The fixed memory that a planned search needs for each square.
constexpr std::size_t kPlanBytesPerSquare = 96;

}  // namespace

Portfolio::Side::Side(const Task& task, Motion motion, Graph& graph, Budget& budget)
    : problem(task, motion), explorer(problem, graph, budget, task.player) {}

Portfolio::Portfolio(const Task& task, std::span<const StrategySpec> specs, Budget& budget)
    : task_(task),
      budget_(budget),
      graph_(task.area, static_cast<int>(task.boxes.size()), &budget),
      forward_(task, Motion::Push, graph_, budget),
      backward_(task, Motion::Pull, graph_, budget),
      kind_(kind_of(forward_.problem)) {
  const bool can_plan = task.area.floor().size() * task.boxes.size() <=
                        std::min(kMostPlannedMoves, budget.memory_limit() / kMemoryPerPlannedMove);
  for (const StrategySpec& spec : specs) {
    if (spec.shares[static_cast<int>(kind_)] == 0) continue;
    if (spec.kind == StrategyKind::PushByPush)
      members_.push_back({spec, 0});
    else if (can_plan)
      members_.push_back({spec, kPlansBeginAt});
  }
}

std::optional<SearchAnswer> Portfolio::take_turn() {
  if (forward_.problem.has_dead_box() || backward_.explorer.roots().empty()) return SearchAnswer{};
  Member& member = *std::ranges::min_element(members_, {}, &Member::clock);
  const Effort began = budget_.effort();
  const Effort end = began + std::clamp(began / 32, kShortestTurn, kLongestTurn);
  if (!member.strategy) member.strategy = start(member.spec);
  if (!member.strategy) {
    members_.erase(members_.begin() + (&member - members_.data()));
    return std::nullopt;
  }
  do {
    if (member.strategy->is_exhausted()) return SearchAnswer{};
    if (const std::optional<SearchPath> path = member.strategy->advance()) {
      return pushes_along(task_, graph_, *path);
    }
  } while (budget_.effort() < end);
  member.clock += (budget_.effort() - began) / member.spec.shares[static_cast<int>(kind_)];
  return std::nullopt;
}

std::vector<std::vector<StrategySpec>> Portfolio::split_among(int others) {
  const auto is_aimed = [](const Member& member) {
    return member.spec.kind == StrategyKind::Aimed;
  };
  const std::ptrdiff_t complete = std::ssize(members_) - std::ranges::count_if(members_, is_aimed);
  std::vector<std::vector<StrategySpec>> parts(std::min<std::ptrdiff_t>(others, complete - 1));
  const int portfolios = static_cast<int>(parts.size()) + 1;
  std::vector<Member> kept;
  for (int index = 0; Member & member : members_) {
    if (is_aimed(member)) {
      // It builds on the planned searches beside it, so each portfolio has one.
      for (int& share : member.spec.shares) share = std::max(1, share / portfolios);
      for (std::vector<StrategySpec>& part : parts) part.emplace_back(member.spec).seed = ++seeds_;
    } else if (const int part = index++ % portfolios; part < std::ssize(parts)) {
      parts[part].push_back(member.spec);
      continue;
    }
    kept.push_back(std::move(member));
  }
  members_ = std::move(kept);
  return parts;
}

Portfolio::Side& Portfolio::side_of(Motion motion) {
  return motion == Motion::Push ? forward_ : backward_;
}

std::unique_ptr<Strategy> Portfolio::start(const StrategySpec& spec) {
  Side& side = side_of(spec.motion);
  if (spec.kind == StrategyKind::PushByPush) return std::make_unique<PushSearch>(side.explorer);
  budget_.charge(kPlanBytesPerSquare * task_.area.square_count());
  if (spec.kind == StrategyKind::Aimed)
    return std::make_unique<AimedSearch>(forward_.explorer, backward_.explorer, spec.seed);
  std::optional<SupplyArea> area;
  if (spec.supply != Supply::Sources) {
    if (!side.largest_area) side.largest_area = largest_supply_area(side.problem, budget_);
    area = spec.supply == Supply::Area
               ? *side.largest_area
               : largest_supply_area(side.problem, budget_, &*side.largest_area);
    if (spec.supply == Supply::SecondArea && area->hubs.empty()) return nullptr;
    if (kind_ == LevelKind::BoxesFarFromGoals) grade_remoteness(side.problem, *area);
  }
  if (!side.hotspots) side.hotspots.emplace(side.problem, budget_);
  return std::make_unique<PlannedSearch>(side.explorer, side_of(reverse_of(spec.motion)).explorer,
                                         *side.hotspots, std::move(area), spec.weights);
}

}  // namespace sokoscope
