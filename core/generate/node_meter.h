#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "core/review/search/keep_going.h"

namespace sokoscope {

/// What the making of a level may spend. With the same nodes and seed, and while `keep_going`
/// holds, the same level comes out on every machine.
struct GeneratorLimits {
  std::optional<std::uint64_t> nodes;
  KeepGoing keep_going;
};

/// Counts nodes against those limits.
class NodeMeter {
 public:
  explicit NodeMeter(GeneratorLimits limits) : limits_(std::move(limits)) {}

  void spend(std::uint64_t nodes) {
    spent_ += nodes;
    if (limits_.nodes && spent_ >= *limits_.nodes) is_spent_ = true;
    if (spent_ < next_question_) return;
    next_question_ = spent_ + 64;
    if (limits_.keep_going && !limits_.keep_going()) is_spent_ = true;
  }

  /// For work as a PushGraph counts it.
  void spend_work(std::int64_t work) { spend(work / kWorkForNode); }

  bool is_spent() const { return is_spent_; }

 private:
  static constexpr int kWorkForNode = 100;

  GeneratorLimits limits_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_question_ = 0;
  bool is_spent_ = false;
};

}  // namespace sokoscope
