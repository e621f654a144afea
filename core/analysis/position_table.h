#pragma once

#include <cstdint>
#include <deque>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

#include "core/analysis/arena.h"
#include "core/analysis/layout.h"

namespace sokoscope {

/// A position in a search: its boxes in ascending order, then one square for the player.
using Key = std::span<const Square>;

inline std::span<const Square> boxes_of(Key key) { return key.first(key.size() - 1); }

/// Moves a box in a key, or in a list of boxes with one more value at its end, keeping the order.
void move_box(std::vector<Square>& key, Square from, Square to);

/// Numbers keys from 0 in the order in which they come. Keys are compared whole, never by hash.
class PositionTable {
 public:
  /// The table polls `layout` while it grows.
  PositionTable(const Layout& layout, std::pmr::memory_resource* memory);

  /// The number of `key`, and whether it is new.
  std::pair<int, bool> insert(Key key);

  /// -1 for a key that is not there.
  int find(Key key) const;

  Key operator[](int number) const { return keys_[number]; }
  int size() const { return static_cast<int>(keys_.size()); }
  void clear();

 private:
  struct Slot {
    std::uint32_t hash = 0;
    int number = -1;
  };

  std::size_t slot_of(Key key, std::uint32_t hash) const;
  void grow();

  const Layout* layout_;
  Arena<Square> squares_;
  std::pmr::deque<Key> keys_;
  std::pmr::vector<Slot> slots_;
};

}  // namespace sokoscope
