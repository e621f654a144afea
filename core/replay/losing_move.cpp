#include "core/replay/losing_move.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/analysis/deadlock.h"
#include "core/replay/stages.h"
#include "core/text/display.h"

namespace sokoscope::replay {
namespace {

class Bisection {
 public:
  Bisection(const Line& line, const SolverLimits& limits,
            const std::function<void(const LosingMove&)>& on_bounds)
      : line_(line),
        limits_(limits),
        on_bounds_(on_bounds),
        stages_(line),
        lost_(stages_.last() + 1) {}

  LosingMove run() {
    constexpr std::uint64_t kFirstBudget = 256;
    constexpr std::uint64_t kGrowth = 8;
    const std::uint64_t most = limits_.nodes.value_or(UINT64_MAX);
    if (const auto won = last_won_stage()) mark_winnable(*won, {});
    for (budget_ = std::min(kFirstBudget, most); is_open();) {
      std::erase_if(undecided_, [](const auto& stage) { return stage.second == Shortage::Nodes; });
      run_round();
      const bool wants_nodes = std::ranges::any_of(undecided_, [&](const auto& stage) {
        return stage.second == Shortage::Nodes && stage.first > winnable_ && stage.first < lost_;
      });
      if (is_stopped_ || !wants_nodes || budget_ == most) {
        if (is_open()) result_.shortage = wants_nodes ? Shortage::Nodes : Shortage::Memory;
        if (is_open() && is_stopped_) result_.shortage = Shortage::Stopped;
        break;
      }
      budget_ = budget_ > most / kGrowth ? most : budget_ * kGrowth;
    }
    return result_;
  }

 private:
  bool is_open() const { return lost_ - winnable_ > 1; }

  std::optional<int> last_won_stage() const {
    std::optional<int> won;
    Position position = line_.start();
    int stage = 0;
    for (const Direction direction : line_.moves()) {
      const bool is_push = step(line_.board(), position, direction).is_push();
      if (!is_push && line_.board().is_classic()) continue;
      ++stage;
      if (is_solved(line_.board(), position)) won = stage;
    }
    return won;
  }

  /// Narrows the two bounds in turn. A stage that stays undecided counts as outside the bound.
  void run_round() {
    probe(lost_ - 1);
    for (int low = winnable_; lost_ - low > 1 && !is_stopped_;) {
      const int middle = low + (lost_ - low) / 2;
      if (probe(middle) != Verdict::Unsolvable) low = middle;
    }
    for (int high = lost_; high - winnable_ > 1 && !is_stopped_;) {
      const int middle = winnable_ + (high - winnable_) / 2;
      if (probe(middle) != Verdict::Solved) high = middle;
    }
  }

  Verdict probe(int stage) {
    is_stopped_ = is_stopped_ || (limits_.keep_going && !limits_.keep_going(result_.nodes));
    if (is_stopped_ || undecided_.contains(stage)) return Verdict::Unknown;
    SolverLimits limits{.nodes = budget_, .memory_bytes = limits_.memory_bytes};
    if (limits_.keep_going) {
      limits.keep_going = [&](std::uint64_t nodes) {
        return limits_.keep_going(result_.nodes + nodes);
      };
    }
    SolverOutcome outcome =
        solve(line_.board(), line_.position_at(stages_.last_frame_of(stage)), limits);
    result_.nodes += outcome.nodes;
    switch (outcome.verdict) {
      case Verdict::Solved: mark_winnable(stage, std::move(outcome.solution)); break;
      case Verdict::Unsolvable: mark_lost(stage); break;
      case Verdict::Unknown: undecided_[stage] = outcome.shortage; break;
    }
    is_stopped_ = outcome.shortage == Shortage::Stopped;
    return outcome.verdict;
  }

  void mark_winnable(int stage, Moves winning_line) {
    winnable_ = stage;
    result_.last_winnable = stages_.last_frame_of(stage);
    result_.winning_line = std::move(winning_line);
    if (on_bounds_) on_bounds_(result_);
  }

  void mark_lost(int stage) {
    lost_ = stage;
    result_.first_lost = stages_.first_frame_of(stage);
    explain(*result_.first_lost);
    if (on_bounds_) on_bounds_(result_);
  }

  void explain(int frame) {
    const Position position = line_.position_at(frame);
    const int boxes = position.boxes.size();
    const int goals = line_.board().goals().size();
    result_.cells.clear();
    if (line_.board().is_classic() && (boxes != goals || boxes == 0)) {
      result_.reason =
          fmt::format("the level has {} and {}", counted(boxes, "box"), counted(goals, "goal"));
      return;
    }
    if (!finder_) finder_.emplace(line_.board(), line_.start());
    if (std::optional<Deadlock> deadlock = finder_->find(position)) {
      result_.reason = std::move(deadlock->reason);
      result_.cells = std::move(deadlock->boxes);
    } else if (frame == 0) {
      result_.reason = "a full search finds no way to win";
    } else {
      const Transition move = line_.transition_at(frame);
      result_.cells = {(move.box ? move.box : move.player)->to};
      result_.reason = fmt::format("with the {} at {}, a full search finds no way to win",
                                   !move.box    ? "player"
                                   : move.fills ? "box in the hole"
                                                : "box",
                                   to_string(result_.cells));
    }
  }

  const Line& line_;
  const SolverLimits& limits_;
  const std::function<void(const LosingMove&)>& on_bounds_;
  Stages stages_;
  int winnable_ = -1;
  int lost_;
  std::uint64_t budget_ = 0;
  std::map<int, Shortage> undecided_;
  bool is_stopped_ = false;
  std::optional<DeadlockFinder> finder_;
  LosingMove result_;
};

}  // namespace

Outlook LosingMove::outlook_at(int frame) const {
  if (last_winnable && frame <= *last_winnable) return Outlook::Winnable;
  return first_lost && frame >= *first_lost ? Outlook::Lost : Outlook::Unknown;
}

LosingMove find_losing_move(const Line& line, const SolverLimits& limits,
                            const std::function<void(const LosingMove&)>& on_bounds) {
  return Bisection(line, limits, on_bounds).run();
}

std::string describe(const LosingMove& result, const Line& line) {
  const std::optional<int>& winnable = result.last_winnable;
  const std::optional<int>& lost = result.first_lost;
  if (lost == 0) return fmt::format("The level is lost from the start: {}.", result.reason);
  if (result.is_exact()) return fmt::format("Move {} loses the level: {}.", *lost, result.reason);
  if (winnable == line.last_frame()) {
    return result.winning_line.empty() ? "No move loses the level: the last frame is won."
                                       : "No move loses the level: it can still be won.";
  }
  if (winnable && lost) {
    return fmt::format("One of the moves {} to {} loses the level; in frame {}, {}.", *winnable + 1,
                       *lost, *lost, result.reason);
  }
  if (lost) {
    return fmt::format("The level is lost in frame {}, perhaps earlier: {}.", *lost, result.reason);
  }
  if (winnable) {
    return fmt::format("The level can be won up to frame {}; later frames are unknown.", *winnable);
  }
  return "No frame is proven to be winnable or lost.";
}

}  // namespace sokoscope::replay
