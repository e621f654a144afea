#pragma once

#include <algorithm>
#include <optional>

namespace sokoscope {

/// The time that a record gives for a win: from the first move to the last, with a long pause
/// counted as two minutes. Undoing and restarting are part of the attempt, and so of its time.
class PlayTimer {
 public:
  static constexpr double kLongestPause = 120;

  /// For an attempt that has been played for `seconds` already.
  explicit PlayTimer(double seconds = 0) : seconds_(seconds) {}

  /// The player moved at `now`, in seconds of any steady clock.
  void note_move(double now) {
    seconds_ += std::min(now - last_move_at_.value_or(now), kLongestPause);
    last_move_at_ = now;
  }

  /// The level was left or won: the time until the next move does not count.
  void pause() { last_move_at_.reset(); }

  double seconds() const { return seconds_; }

 private:
  double seconds_;
  std::optional<double> last_move_at_;
};

}  // namespace sokoscope
