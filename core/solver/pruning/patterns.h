#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/analysis/arena.h"
#include "core/analysis/bit_flood.h"
#include "core/solver/search/budget.h"
#include "core/solver/search/search_state.h"

namespace sokoscope {

/// Sets of boxes that have been proven lost. More boxes only take moves away, so every position
/// that holds such a set, with the player in the same region of it, is lost as well. They
/// ignore labels, and do not hold with chains or plates, where a box can open a way.
class Patterns {
 public:
  Patterns(const Layout& layout, Budget& budget);

  /// `boxes` are lost when the player is in `region` and the goals `vacant` hold no box.
  void add(std::span<const Square> boxes, std::span<const Square> vacant, const BitFlood& region);

  /// Whether `state` holds a pattern that has `box` in it.
  bool matches(const SearchState& state, Square box) const;

 private:
  struct Pattern {
    std::span<const Square> boxes;
    std::span<const Square> vacant;
    std::span<const std::uint64_t> region;  ///< a bit for each square
  };
  /// The patterns of one square. A signature rules out nearly all of them without a closer look.
  struct Bucket {
    std::pmr::vector<std::uint64_t> signatures;
    std::pmr::vector<Pattern> patterns;
  };

  Budget& budget_;
  std::vector<Bucket> buckets_;
  Arena<Square> boxes_;
  Arena<std::uint64_t> regions_;
};

}  // namespace sokoscope
