#include "core/review/search/region_table.h"

#include <algorithm>

namespace sokoscope {
namespace {

constexpr int kWordBits = 64;

/// Each pass of the flood by words goes over the whole board, which pays only on a small one.
constexpr std::size_t kMostWordsFloodedWhole = 16;

void flip_square(std::vector<std::uint64_t>& words, Square square) {
  words[1 + (square >> 6)] ^= std::uint64_t{1} << (square & 63);
}

bool holds_square(const std::vector<std::uint64_t>& words, Square square) {
  return (words[1 + (square >> 6)] >> (square & 63) & 1) != 0;
}

}  // namespace

RegionTable::RegionTable(const Layout& layout)
    : layout_(layout),
      words_((layout.square_count() + kWordBits - 1) / kWordBits),
      box_sets_(layout, std::pmr::get_default_resource()),
      free_(words_ + 2),
      region_(words_ + 2) {
  for (const Square square : layout.floor()) flip_square(free_, square);
}

std::pair<int, bool> RegionTable::insert(std::span<const Square> boxes, Square player) {
  const auto [box_set, is_new] = box_sets_.insert(boxes);
  if (is_new) last_with_boxes_.push_back(-1);
  for (int number = last_with_boxes_[box_set]; number >= 0; number = sibling(number)) {
    if (reaches(number, player)) return {number, false};
  }
  for (const Square box : boxes) flip_square(free_, box);
  std::ranges::fill(region_, 0);
  if (words_ <= kMostWordsFloodedWhole && layout_.offset(2) < kWordBits) {
    flood_by_words(player);
  } else {
    flood_by_squares(player);
  }
  for (const Square box : boxes) flip_square(free_, box);
  regions_.insert(regions_.end(), region_.begin() + 1, region_.end() - 1);
  entries_.push_back({box_set, last_with_boxes_[box_set]});
  last_with_boxes_[box_set] = size() - 1;
  return {size() - 1, true};
}

std::pair<int, bool> RegionTable::insert_moved(int number, Square from, Square to, Square player) {
  moved_.assign(boxes(number).begin(), boxes(number).end());
  moved_.push_back(player);
  move_box(moved_, from, to);
  return insert(boxes_of(moved_), player);
}

void RegionTable::flood_by_words(Square player) {
  const int stride = layout_.offset(2);
  flip_square(region_, player);
  for (std::uint64_t gained = 1; gained != 0;) {
    gained = 0;
    for (std::size_t word = 1; word <= words_; ++word) {
      const std::uint64_t before = region_[word - 1];
      const std::uint64_t after = region_[word + 1];
      const std::uint64_t free = free_[word];
      const std::uint64_t entering = before >> 63 | before >> (kWordBits - stride) | after << 63 |
                                     after << (kWordBits - stride);
      std::uint64_t region = region_[word] | (entering & free);
      for (int steps = 0; steps < 3; ++steps) {
        // The carry of the sum runs to the end of each stretch of floor.
        region |= ((free + region) ^ free) & free;
        region |= (region >> 1 | region << stride | region >> stride) & free;
      }
      gained |= std::exchange(region_[word], region) ^ region;
    }
  }
}

void RegionTable::flood_by_squares(Square player) {
  flip_square(region_, player);
  squares_.assign(1, player);
  for (std::size_t head = 0; head < squares_.size(); ++head) {
    for (const int offset : layout_.offsets()) {
      const Square next = squares_[head] + offset;
      if (!holds_square(free_, next) || holds_square(region_, next)) continue;
      flip_square(region_, next);
      squares_.push_back(next);
    }
  }
}

}  // namespace sokoscope
