#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/analysis/layout.h"

namespace sokoscope {

/// A flood that takes 64 squares at a time. It beats Flood where few boxes leave most of the floor
/// open, but tells nothing of distances.
class BitFlood {
 public:
  explicit BitFlood(const Layout& layout);

  /// Covers the floor that is joined to `from`, with `boxes` the only boxes.
  void run(Square from, std::span<const Square> boxes);

  bool contains(Square square) const { return (reach_[word_of(square)] >> square % 64U & 1) != 0; }
  bool covers_all() const { return reach_ == free_; }

  /// The first square in reading order, which names the region.
  Square first() const;

  /// Bit i of word w is square 64 w + i.
  std::span<const std::uint64_t> words() const {
    return std::span(reach_).subspan(margin_, reach_.size() - 2 * margin_);
  }

 private:
  using Word = std::uint64_t;

  std::size_t word_of(Square square) const { return margin_ + square / 64U; }
  bool spread_into(std::size_t word);

  const Layout* layout_;
  unsigned stride_;
  std::size_t margin_;  ///< empty words at either end, more than a row's worth
  std::vector<Word> floor_;
  std::vector<Word> free_;
  std::vector<Word> reach_;
};

}  // namespace sokoscope
