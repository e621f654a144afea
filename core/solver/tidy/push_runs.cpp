#include "core/solver/tidy/push_runs.h"

#include <algorithm>

#include "core/analysis/router.h"
#include "core/solver/tidy/length.h"

namespace sokoscope {
namespace {

/// How many pushes of other boxes may lie between two runs that are joined.
constexpr std::size_t kLongestGap = 400;

/// Goes through a solution once. Its layout shows the position before push `at_`.
class PushRunJoiner {
 public:
  PushRunJoiner(const Task& task, Objective objective, Budget& budget, Pushes& pushes)
      : objective_(objective),
        budget_(budget),
        pushes_(pushes),
        layout_(task.area),
        router_(layout_),
        player_(task.player) {
    layout_.set(task.boxes, kBox);
  }

  void run() {
    while (at_ < pushes_.size()) {
      const std::size_t end = end_of_run(at_);
      if (reroutes(end) || joins_next(end)) continue;
      for (; at_ < end; ++at_) play(pushes_[at_], player_);
    }
  }

 private:
  Square end_of(const Push& push) const { return push.box + layout_.offset(push.direction); }

  std::size_t end_of_run(std::size_t push) const {
    ++push;
    while (push < pushes_.size() && pushes_[push].box == end_of(pushes_[push - 1])) ++push;
    return push;
  }

  std::span<const Push> part(std::size_t begin, std::size_t end) const {
    return std::span(pushes_).subspan(begin, end - begin);
  }

  bool reroutes(std::size_t end) {
    const auto turns = [&](const Push& push) { return push.direction != pushes_[at_].direction; };
    return std::ranges::any_of(part(at_, end), turns) && replaces(end, {}, {});
  }

  bool joins_next(std::size_t end) {
    const std::span<const Push> ahead = part(end, std::min(pushes_.size(), end + kLongestGap));
    const auto next = std::ranges::find(ahead, end_of(pushes_[end - 1]), &Push::box);
    if (next == ahead.end()) return false;
    const std::span<const Push> gap = ahead.first(next - ahead.begin());
    const std::size_t last = end_of_run(end + gap.size());
    return replaces(last, gap, {}) || replaces(last, {}, gap);
  }

  /// Tries, for the pushes from `at_` to `end`: `before`, one run, `after`.
  bool replaces(std::size_t end, std::span<const Push> before, std::span<const Push> after) {
    // The walk to the push that follows depends on where these end.
    const std::size_t checked = std::min(end + 1, pushes_.size());
    trial_.clear();
    Square player = player_;
    Length length = 0;
    const bool is_playable = extends(before, player, length) &&
                             extends(route(player, pushes_[end - 1]), player, length) &&
                             extends(after, player, length) &&
                             extends(part(end, checked), player, length);
    take_back(trial_);
    // A level that starts solved still needs a push.
    if (!is_playable || (at_ == 0 && trial_.empty())) return false;
    const Pushes proposal = trial_;
    trial_.clear();
    player = player_;
    Length present = 0;
    extends(part(at_, checked), player, present);
    take_back(trial_);
    if (length >= present) return false;
    pushes_.erase(pushes_.begin() + at_, pushes_.begin() + checked);
    pushes_.insert(pushes_.begin() + at_, proposal.begin(), proposal.end());
    return true;
  }

  /// The best way for the box of push `at_` to where `last` leaves it.
  std::optional<Pushes> route(Square player, const Push& last) {
    Square box = pushes_[at_].box;
    const SideSet sides = box == end_of(last) ? 15 : 1 << (last.direction ^ 2);
    budget_.spend(30 * std::ssize(layout_.floor()));
    const std::optional<Moves> directions = router_.pushes(player, box, end_of(last), sides);
    if (!directions) return std::nullopt;
    Pushes push_run;
    for (const Direction direction : *directions) {
      push_run.push_back({box, static_cast<int>(direction)});
      box = end_of(push_run.back());
    }
    return push_run;
  }

  /// Plays `pushes` on to the trial, if they can be played.
  bool extends(std::optional<std::span<const Push>> pushes, Square& player, Length& length) {
    if (!pushes) return false;
    for (const Push& push : *pushes) {
      if (layout_.has(end_of(push), kSolid)) return false;
      const int walk = router_.distance(player, push.box - layout_.offset(push.direction));
      if (walk == kNoWay) return false;
      budget_.spend(20 + (walk == 0 ? 0 : 2 * std::ssize(layout_.floor())));
      length += length_of(objective_, walk + 1, 1);
      play(push, player);
      trial_.push_back(push);
    }
    return true;
  }

  void play(const Push& push, Square& player) {
    layout_.clear(push.box, kBox);
    layout_.set(end_of(push), kBox);
    player = push.box;
  }

  void take_back(const Pushes& pushes) {
    for (std::size_t i = pushes.size(); i-- > 0;) {
      layout_.clear(end_of(pushes[i]), kBox);
      layout_.set(pushes[i].box, kBox);
    }
  }

  Objective objective_;
  Budget& budget_;
  Pushes& pushes_;
  Layout layout_;
  Router router_;
  Square player_;
  std::size_t at_ = 0;
  Pushes trial_;
};

}  // namespace

void join_push_runs(const Task& task, Objective objective, Budget& budget, Pushes& pushes) {
  PushRunJoiner(task, objective, budget, pushes).run();
}

}  // namespace sokoscope
