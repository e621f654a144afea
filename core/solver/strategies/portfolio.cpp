#include "core/solver/strategies/portfolio.h"

#include <algorithm>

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

constexpr int kMostSmallFloor = 64;

/// Turns grow with the search: long ones use the caches better.
constexpr Effort kShortestTurn = 10'000;
constexpr Effort kLongestTurn = 2'000'000;

/// The tables that a planned search keeps for each square, whatever it finds.
constexpr std::size_t kPlanBytesPerSquare = 96;

}  // namespace

Portfolio::Side::Side(const Task& task, Motion motion, Graph& graph, Budget& budget)
    : course(task.area, motion, motion == Motion::Push ? task.boxes : task.goals,
             motion == Motion::Push ? task.goals : task.boxes),
      explorer(course, graph, budget, task.player) {}

Portfolio::Portfolio(const Task& task, std::span<const Role> roles, Budget& budget)
    : task_(task),
      budget_(budget),
      graph_(task.area, static_cast<int>(task.boxes.size()), &budget),
      forward_(task, Motion::Push, graph_, budget),
      backward_(task, Motion::Pull, graph_, budget) {
  const bool can_plan = task.area.floor().size() * task.boxes.size() <=
                        std::min(kMostPlannedMoves, budget.memory_limit() / kMemoryPerPlannedMove);
  for (const Role& role : roles) {
    if (!role.supply || can_plan) members_.push_back({role, role.supply ? kPlansBeginAt : 0});
  }
}

std::optional<Answer> Portfolio::take_turn() {
  if (forward_.course.is_hopeless() || backward_.explorer.roots().empty()) return Answer{};
  Member& member = *std::ranges::min_element(members_, {}, &Member::clock);
  const Effort began = budget_.effort();
  const Effort end = began + std::clamp(began / 32, kShortestTurn, kLongestTurn);
  if (!member.strategy) member.strategy = start(member.role);
  do {
    if (member.strategy->is_exhausted()) return Answer{};
    if (const std::optional<Trail> trail = member.strategy->advance()) {
      return pushes_along(task_, graph_, *trail);
    }
  } while (budget_.effort() < end);
  const bool is_small = forward_.course.floor_size() <= kMostSmallFloor;
  member.clock +=
      (budget_.effort() - began) / (is_small ? member.role.small_share : member.role.share);
  return std::nullopt;
}

std::vector<std::vector<Role>> Portfolio::share_out(int others) {
  std::vector<std::vector<Role>> hands(std::min<std::size_t>(others, members_.size() - 1));
  std::vector<Member> kept;
  for (std::size_t index = 0; index < members_.size(); ++index) {
    if (const std::size_t hand = index % (hands.size() + 1); hand < hands.size()) {
      hands[hand].push_back(members_[index].role);
    } else {
      kept.push_back(std::move(members_[index]));
    }
  }
  members_ = std::move(kept);
  return hands;
}

Portfolio::Side& Portfolio::side_of(Motion motion) {
  return motion == Motion::Push ? forward_ : backward_;
}

std::unique_ptr<Strategy> Portfolio::start(const Role& role) {
  Side& side = side_of(role.motion);
  if (!role.supply) return std::make_unique<PushSearch>(side.explorer, Objective::AnySolution);
  budget_.charge(kPlanBytesPerSquare * task_.area.square_count());
  if (!side.hotspots) side.hotspots.emplace(side.course, budget_);
  return std::make_unique<PlannedSearch>(side.explorer, side_of(reverse_of(role.motion)).explorer,
                                         *side.hotspots, *role.supply, role.weights);
}

}  // namespace sokoscope
