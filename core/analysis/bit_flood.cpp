#include "core/analysis/bit_flood.h"

#include <algorithm>
#include <bit>

namespace sokoscope {
namespace {

/// All of `free` that is joined to `seeds` within one word.
inline std::uint64_t fill_word(std::uint64_t seeds, std::uint64_t free, unsigned stride) {
  const std::uint64_t free2 = free & free >> 1;
  const std::uint64_t free4 = free2 & free2 >> 2;
  for (std::uint64_t before = 0; before != seeds;) {
    before = seeds;
    seeds |= ((free + seeds) ^ free) & free;  // the carry runs along a row
    seeds |= free & seeds >> 1;
    seeds |= free2 & seeds >> 2;
    seeds |= free4 & seeds >> 4;
    if (stride < 64) seeds |= (seeds << stride | seeds >> stride) & free;
  }
  return seeds;
}

}  // namespace

BitFlood::BitFlood(const Layout& layout)
    : layout_(&layout),
      stride_(layout.offset(2)),
      margin_(stride_ / 64 + 1),
      floor_(layout.square_count() / 64 + 1 + 2 * margin_),
      reach_(floor_.size()) {
  for (const Square square : layout.floor()) floor_[word_of(square)] |= Word{1} << square % 64;
}

inline bool BitFlood::spread_into(std::size_t word) {
  const Word open = free_[word] & ~reach_[word];
  const Word* const here = &reach_[word];
  const std::ptrdiff_t rows = stride_ / 64;
  const unsigned bits = stride_ % 64;
  const Word above = here[-rows] << bits | here[-rows - 1] >> 1 >> (63 - bits);
  const Word below = here[rows] >> bits | here[rows + 1] << 1 << (63 - bits);
  const Word seeds = (above | below | here[-1] >> 63 | here[1] << 63) & open;
  if (seeds == 0) return false;
  reach_[word] |= fill_word(seeds, open, stride_);
  return true;
}

void BitFlood::run(Square from, std::span<const Square> boxes) {
  free_ = floor_;
  for (const Square box : boxes) free_[word_of(box)] &= ~(Word{1} << box % 64U);
  std::ranges::fill(reach_, 0);
  std::size_t low = word_of(from);
  std::size_t high = low;
  reach_[low] = fill_word(Word{1} << from % 64U, free_[low], stride_);
  // Sweeps down and up, each time over the words that the last sweep may have affected.
  const std::size_t last = reach_.size() - margin_ - 1;
  for (std::size_t steps = 0, sweep = 0; low <= high; ++sweep) {
    std::size_t begin = std::max(margin_, low - margin_);
    std::size_t end = std::min(last, high + margin_);
    low = last + 1;
    high = 0;
    while (begin <= end) {
      layout_->poll(++steps);
      const std::size_t word = sweep % 2 == 0 ? begin++ : end--;
      if (!spread_into(word)) continue;
      low = std::min(low, word);
      high = std::max(high, word);
      if (sweep % 2 == 0) {
        end = std::max(end, std::min(last, word + margin_));
      } else {
        begin = std::min(begin, std::max(margin_, word - margin_));
      }
    }
  }
}

Square BitFlood::first() const {
  std::size_t word = margin_;
  while (reach_[word] == 0) ++word;
  return static_cast<Square>(64 * (word - margin_)) + std::countr_zero(reach_[word]);
}

}  // namespace sokoscope
