#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/analysis/pile.h"
#include "core/solver/search/budget.h"
#include "core/solver/search/scene.h"

namespace sokoscope {

/// Sets of boxes that have been proven lost. More boxes only take moves away, so every position
/// that holds such a set, with the player in the same region of it, is lost as well.
class Patterns {
 public:
  Patterns(const Layout& layout, Budget& budget);

  /// `boxes` are lost when the player is in `region` and the goals `vacant` hold no box.
  void add(std::span<const Square> boxes, std::span<const Square> vacant, const Flood& region);

  /// Whether `scene` holds a pattern that has `box` in it.
  bool matches(const Scene& scene, Square box) const;

 private:
  struct Pattern {
    std::span<const Square> boxes;
    std::span<const Square> vacant;
    std::span<const std::uint64_t> region;  ///< a bit for each square
  };
  /// The patterns of one square. A signature rules out nearly all of them without a closer look.
  struct Shelf {
    std::pmr::vector<std::uint64_t> signatures;
    std::pmr::vector<Pattern> patterns;
  };

  Budget& budget_;
  std::vector<Shelf> shelves_;
  Pile<Square> boxes_;
  Pile<std::uint64_t> regions_;
};

}  // namespace sokoscope
