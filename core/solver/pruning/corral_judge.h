#pragma once

#include <cstdint>
#include <vector>

#include "core/analysis/corral_search.h"
#include "core/analysis/corrals.h"
#include "core/solver/pruning/patterns.h"
#include "core/solver/search/course.h"

namespace sokoscope {

/// Gives each new corral a short search of its own, and learns a pattern from each that is lost.
class CorralJudge {
 public:
  CorralJudge(const Course& course, Budget& budget);

  const Patterns& patterns() const { return patterns_; }

  /// `corrals` are those of `scene`.
  bool finds_lost_corral(Scene& scene, Corrals& corrals);

 private:
  bool is_lost(std::span<const Square> fence, Square inside, const Scene& scene);
  bool search(std::span<const Square> boxes, const Scene& scene);
  void learn(std::vector<Square> boxes, const Scene& scene);

  const Course& course_;
  Budget& budget_;
  CorralSearch search_;
  Patterns patterns_;

  /// Hashes of fences that were not found lost. A collision only skips a test.
  std::pmr::vector<std::uint32_t> acquitted_;
};

}  // namespace sokoscope
