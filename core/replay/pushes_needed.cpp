#include "core/replay/pushes_needed.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/analysis/deadlock.h"
#include "core/model/rules.h"
#include "core/solver/general/push_bound.h"
#include "core/text/display.h"

namespace sokoscope::replay {

PushesNeeded PushesNeeded::plus(int pushes) const {
  const auto add = [&](int count) {
    return count == kNoWin ? kNoWin : std::max(0, count + pushes);
  };
  return {add(least), add(most)};
}

std::string describe(PushesNeeded needed) {
  if (needed.is_lost()) return "lost";
  if (needed.is_exact()) return counted(needed.most, "push") + " to win";
  if (needed.can_win())
    return fmt::format("{} to {} to win", grouped(needed.least), counted(needed.most, "push"));
  if (needed.least == 0) return "unknown";
  return fmt::format("unknown: at least {}, if it can be won", counted(needed.least, "push"));
}

struct PushCounter::Tables {
  Tables(const Board& board, const Position& start, const SolverLimits& limits)
      : budget(limits),
        game(board, start, [this] { budget.poll(); }),
        bound(game, Objective::FewestPushes, budget),
        deadlocks(board, start) {}

  Budget budget;
  PackedGame game;
  PushBound bound;
  DeadlockFinder deadlocks;
};

PushCounter::PushCounter(const Board& board, const Position& start, const SolverLimits& limits)
    : board_(board), limits_(limits) {
  try {
    tables_ = std::make_unique<Tables>(board, start, limits);
  } catch (const OutOfBudget&) {
    // Every estimate is then "unknown".
  }
}

PushCounter::~PushCounter() = default;

PushesNeeded PushCounter::estimate(const Position& position) {
  if (is_solved(board_, position)) return {0, 0};
  if (!tables_) return {};
  try {
    const int least = tables_->bound.of(tables_->game.pack(position)).least;
    const bool is_lost = least == kNoWay || tables_->deadlocks.find(position, DeadlockKind::Frozen);
    return is_lost ? PushesNeeded::lost() : PushesNeeded{.least = least};
  } catch (const OutOfBudget&) {
    tables_.reset();
    return {};
  }
}

bool PushCounter::search(const Position& position, PushesNeeded& needed) {
  SolverLimits limits{.nodes = round_nodes_, .memory_bytes = limits_.memory_bytes};
  if (limits_.keep_going) {
    limits.keep_going = [&](std::uint64_t nodes) { return limits_.keep_going(nodes_ + nodes); };
  }
  for (const Objective objective : {Objective::FewestPushes, Objective::AnySolution}) {
    if (needed.is_settled() || is_stopped()) break;
    const SolverOutcome outcome = solve(board_, position, limits, objective);
    nodes_ += outcome.nodes;
    wants_nodes_ |= outcome.shortage == Shortage::Nodes;
    if (outcome.verdict == Verdict::Unsolvable) needed = PushesNeeded::lost();
    if (outcome.verdict != Verdict::Solved) continue;
    needed.most = std::min(needed.most, play(board_, position, outcome.solution).pushes);
    if (objective == Objective::FewestPushes) needed.least = needed.most;
  }
  return needed.is_settled();
}

bool PushCounter::next_round() {
  constexpr std::uint64_t kFirstNodes = 2'000;
  constexpr std::uint64_t kGrowth = 8;
  const std::uint64_t most = limits_.nodes.value_or(UINT64_MAX / kGrowth);
  if (!std::exchange(wants_nodes_, false) || round_nodes_ == most || is_stopped()) return false;
  round_nodes_ = std::min(most, std::max(kFirstNodes, round_nodes_ * kGrowth));
  return true;
}

}  // namespace sokoscope::replay
