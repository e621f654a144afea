#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/analysis/position_table.h"

namespace sokoscope {

/// Numbers positions from 0 in the order in which they come. A position is its boxes and the region
/// in which the player can walk. The region is kept, so the many moves that lead to a known
/// position cost no flood.
class RegionTable {
 public:
  /// The layout must outlive the table. Boxes that stand on it are of no account.
  explicit RegionTable(const Layout& layout);

  /// The number of the position, and whether it is new. The boxes are in ascending order.
  std::pair<int, bool> insert(std::span<const Square> boxes, Square player);

  /// The same for position `number` with one box moved.
  std::pair<int, bool> insert_moved(int number, Square from, Square to, Square player);

  /// Makes `insert` pass over this position from now on.
  void set_apart(int number) {
    last_with_boxes_[entries_[number].box_set] = entries_[number].sibling;
  }

  int size() const { return static_cast<int>(entries_.size()); }

  /// Valid for as long as the table.
  std::span<const Square> boxes(int number) const { return box_sets_[entries_[number].box_set]; }

  bool reaches(int number, Square square) const {
    return (regions_[number * words_ + (square >> 6)] >> (square & 63) & 1) != 0;
  }

  /// An earlier position with the same boxes, or -1.
  int sibling(int number) const { return entries_[number].sibling; }

 private:
  struct Entry {
    int box_set = 0;
    int sibling = -1;
  };

  void flood_by_words(Square player);
  void flood_by_squares(Square player);

  const Layout& layout_;
  std::size_t words_;
  PositionTable box_sets_;
  std::vector<int> last_with_boxes_;  ///< by box set
  std::vector<Entry> entries_;
  std::vector<std::uint64_t> regions_;  ///< `words_` for each position, a bit a square

  // Scratch. The sets of squares have an empty word at either end, so that each other word has two
  // neighbours.
  std::vector<std::uint64_t> free_;
  std::vector<std::uint64_t> region_;
  std::vector<Square> squares_;
  std::vector<Square> moved_;
};

}  // namespace sokoscope
