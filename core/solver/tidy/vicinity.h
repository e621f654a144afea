#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/solver/search/course.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// How far a Vicinity goes.
struct Leeway {
  int first = 0;   ///< one box may stand on this many other squares, the nearest
  int second = 0;  ///< and at the same time a second on this many
  int drift = 0;   ///< the first may also be this many pushes ahead on its own way, or behind
};

/// The arrangements of boxes that are near one on the way of a solution. They are kept as a Bloom
/// filter: the few others that it lets in only widen a search.
class Vicinity {
 public:
  /// An arrangement is known by the sum of this over its boxes.
  static std::uint64_t mark_of(Square box);

  Vicinity(const Course& course, std::span<const Push> pushes, Leeway leeway, Budget& budget);

  bool contains(std::uint64_t marks) const {
    return (bits_of(marks) & ~words_[index_of(marks)]) == 0;
  }

 private:
  static std::uint64_t bits_of(std::uint64_t marks) {
    return 1ULL << (marks & 63) | 1ULL << (marks >> 6 & 63) | 1ULL << (marks >> 12 & 63);
  }
  std::size_t index_of(std::uint64_t marks) const { return (marks >> 32) * words_.size() >> 32; }
  void add(std::uint64_t marks) { words_[index_of(marks)] |= bits_of(marks); }
  void add_around(std::uint64_t marks, std::span<const Square> boxes);
  std::span<const std::uint64_t> shifts_of(Square box);

  const Course& course_;
  Leeway leeway_;
  Budget& budget_;
  Flood flood_;
  std::pmr::vector<std::uint64_t> words_;

  /// By square: what it adds to the marks to take a box to each square near it, nearest first.
  std::pmr::vector<std::pmr::vector<std::uint64_t>> shifts_;
};

}  // namespace sokoscope
