#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/solver/search/subproblem.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// How far from the solution a Vicinity reaches.
struct VicinitySize {
  int first = 0;   ///< one box may stand on this many other squares, the nearest
  int second = 0;  ///< and at the same time a second on this many
  int drift = 0;   ///< the first may also be this many pushes ahead on its own way, or behind
};

/// The arrangements of boxes that are near one on the way of a solution. They are kept as a Bloom
/// filter: the few others that it lets in only widen a search.
class Vicinity {
 public:
  /// An arrangement is hashed as the sum of this over its boxes.
  static std::uint64_t hash_of(Square box);

  Vicinity(const Subproblem& problem, std::span<const Push> pushes, VicinitySize extent,
           Budget& budget);

  bool contains(std::uint64_t hash) const { return (bits_of(hash) & ~words_[index_of(hash)]) == 0; }

 private:
  static std::uint64_t bits_of(std::uint64_t hash) {
    return 1ULL << (hash & 63) | 1ULL << (hash >> 6 & 63) | 1ULL << (hash >> 12 & 63);
  }
  std::size_t index_of(std::uint64_t hash) const { return (hash >> 32) * words_.size() >> 32; }
  void add(std::uint64_t hash) { words_[index_of(hash)] |= bits_of(hash); }
  void add_around(std::uint64_t hash, std::span<const Square> boxes);
  std::span<const std::uint64_t> shifts_of(Square box);

  const Subproblem& problem_;
  VicinitySize extent_;
  Budget& budget_;
  Flood flood_;
  std::pmr::vector<std::uint64_t> words_;

  /// Indexed by square: how an arrangement's hash changes when a box there moves to each nearby
  /// square, nearest first.
  std::pmr::vector<std::pmr::vector<std::uint64_t>> shifts_;
};

}  // namespace sokoscope
