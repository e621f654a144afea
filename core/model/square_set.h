#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace sokoscope {

/// A cell of a Board as one number, so that a neighbour is an addition away.
using Square = int;

/// A set of the squares of one board, a bit each.
class SquareSet {
 public:
  SquareSet() = default;
  explicit SquareSet(int square_count) : words_((square_count + 63) / 64) {}

  bool contains(Square square) const { return (words_[square >> 6] >> (square & 63)) & 1; }
  void insert(Square square) { words_[square >> 6] |= std::uint64_t{1} << (square & 63); }
  void erase(Square square) { words_[square >> 6] &= ~(std::uint64_t{1} << (square & 63)); }

  int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return count;
  }

  /// In ascending order, which is reading order.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (std::uint64_t word = words_[i]; word != 0; word &= word - 1) {
        visit(static_cast<Square>(i * 64 + std::countr_zero(word)));
      }
    }
  }

  std::span<const std::uint64_t> words() const { return words_; }
  bool operator==(const SquareSet&) const = default;

 private:
  std::vector<std::uint64_t> words_;
};

}  // namespace sokoscope
