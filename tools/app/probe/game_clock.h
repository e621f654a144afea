#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

#include "tools/host/terminal_process.h"

namespace sokoscope {

/// The time that a program has had: while it wants a processor, only what it gets of one.
class GameClock {
 public:
  std::chrono::microseconds elapsed() const {
    return std::chrono::duration_cast<std::chrono::microseconds>(elapsed_);
  }

  void advance(const ProcessActivity& activity) {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::nanoseconds wall = now - std::exchange(last_, now);
    if (!std::exchange(has_begun_, true)) used_ = activity.processor_time;
    const auto used = activity.processor_time - std::exchange(used_, activity.processor_time);
    elapsed_ += activity.is_running ? std::clamp(used, wall / kLeastShareOfTime, wall) : wall;
  }

 private:
  /// However little of the processor a program gets, this share of the time counts.
  static constexpr int kLeastShareOfTime = 8;

  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  bool has_begun_ = false;
  std::chrono::nanoseconds used_{};
  std::chrono::nanoseconds elapsed_{};
};

}  // namespace sokoscope
