#include "core/solver/tidy/push_runs.h"

#include <algorithm>

#include "core/solver/tidy/length.h"
#include "core/solver/tidy/trial.h"

namespace sokoscope {
namespace {

/// How many pushes of other boxes may lie between two runs that are joined.
constexpr std::size_t kLongestGap = 400;

/// Goes through a solution once. Between tries, its trial has played the pushes before `at_`.
class PushRunJoiner {
 public:
  PushRunJoiner(const Task& task, Objective objective, Budget& budget, Pushes& pushes)
      : objective_(objective),
        budget_(budget),
        pushes_(pushes),
        trial_(task, budget),
        floor_size_(std::ssize(task.area.floor())) {}

  void run(Effort last_effort) {
    while (at_ < pushes_.size() && budget_.effort() < last_effort) {
      const std::size_t end = trial_.end_of_run(pushes_, at_);
      if (reroutes(end) || joins_next(end)) continue;
      trial_.play(part(std::exchange(at_, end), end));
    }
  }

 private:
  std::span<const Push> part(std::size_t begin, std::size_t end) const {
    return std::span(pushes_).subspan(begin, end - begin);
  }

  Length length() const {
    return length_of(objective_, trial_.moves(), std::ssize(trial_.played()));
  }

  bool reroutes(std::size_t end) {
    const auto turns = [&](const Push& push) { return push.direction != pushes_[at_].direction; };
    return std::ranges::any_of(part(at_, end), turns) && replaces(end, {}, {});
  }

  bool joins_next(std::size_t end) {
    const std::span<const Push> ahead = part(end, std::min(pushes_.size(), end + kLongestGap));
    const auto next = std::ranges::find(ahead, trial_.end_of(pushes_[end - 1]), &Push::box);
    if (next == ahead.end()) return false;
    const std::span<const Push> gap = ahead.first(next - ahead.begin());
    const std::size_t last = trial_.end_of_run(pushes_, end + gap.size());
    return replaces(last, gap, {}) || replaces(last, {}, gap);
  }

  /// Tries, for the pushes from `at_` to `end`: `before`, one run, `after`.
  bool replaces(std::size_t end, std::span<const Push> before, std::span<const Push> after) {
    // The walk to the push that follows depends on where these end.
    const std::size_t checked = std::min(end + 1, pushes_.size());
    const bool is_playable = trial_.play(before) && plays_run_to(pushes_[end - 1]) &&
                             trial_.play(after) && trial_.play(part(end, checked));
    // A level that starts solved still needs a push.
    if (!is_playable || trial_.played().empty()) {
      trial_.rewind(at_);
      return false;
    }
    const Length proposed = length();
    const Pushes proposal(trial_.played().begin() + at_, trial_.played().end());
    trial_.rewind(at_);
    trial_.play(part(at_, checked));
    const Length present = length();
    trial_.rewind(at_);
    if (proposed >= present) return false;
    pushes_.erase(pushes_.begin() + at_, pushes_.begin() + checked);
    pushes_.insert(pushes_.begin() + at_, proposal.begin(), proposal.end());
    return true;
  }

  /// Takes the box of push `at_` by its best way to where `last` leaves it.
  bool plays_run_to(const Push& last) {
    Square box = pushes_[at_].box;
    const Square to = trial_.end_of(last);
    const SideSet sides = box == to ? 15 : 1 << (last.direction ^ 2);
    budget_.spend(30 * floor_size_);
    const std::optional<Moves> directions = trial_.router().pushes(trial_.player(), box, to, sides);
    if (!directions) return false;
    Pushes run;
    for (const Direction direction : *directions) {
      run.push_back({box, static_cast<int>(direction)});
      box = trial_.end_of(run.back());
    }
    return trial_.play(run);
  }

  Objective objective_;
  Budget& budget_;
  Pushes& pushes_;
  Trial trial_;
  std::int64_t floor_size_;
  std::size_t at_ = 0;
};

}  // namespace

void join_push_runs(const Task& task, Objective objective, Budget& budget, Pushes& pushes,
                    Effort end) {
  PushRunJoiner(task, objective, budget, pushes).run(end);
}

}  // namespace sokoscope
