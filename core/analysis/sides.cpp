#include "core/analysis/sides.h"

#include <algorithm>
#include <numeric>

namespace sokoscope {
namespace {

/// The eight squares around a box, clockwise from above, as groups of free sides that see each
/// other and the runs of obstacles between them. Run i follows group i.
struct RingShape {
  int count = 0;
  std::array<SideSet, 4> group{};
  std::array<std::uint8_t, 4> run{};  ///< one place of the ring that lies in the run
  Sides all_joined;
};

constexpr RingShape shape_of_ring(int obstacles) {
  const auto is_free = [&](int place) { return (obstacles >> (place & 7) & 1) == 0; };
  RingShape shape;
  SideSet free = 0;
  int start = -1;
  for (int side = 0; side < 4; ++side) {
    if (!is_free(2 * side)) continue;
    free |= 1 << side;
    if (!is_free(2 * side + 7) || !is_free(2 * side + 6)) start = side;
  }
  for (int side = 0; side < 4; ++side) shape.all_joined.joined[side] = is_free(2 * side) ? free : 0;
  shape.all_joined.parts = free != 0;
  for (int step = 0; start >= 0 && step < 4; ++step) {
    const int side = (start + step) & 3;
    if (!is_free(2 * side)) continue;
    shape.group[shape.count] |= 1 << side;
    if (is_free(2 * side + 1) && is_free(2 * side + 2)) continue;
    shape.run[shape.count++] = (2 * side + (is_free(2 * side + 1) ? 2 : 1)) & 7;
  }
  return shape;
}

constexpr auto kRingShapes = [] {
  std::array<RingShape, 256> shapes;
  for (int obstacles = 0; obstacles < 256; ++obstacles)
    shapes[obstacles] = shape_of_ring(obstacles);
  return shapes;
}();

}  // namespace

SideMap::SideMap(const Layout& layout) : island_(layout.square_count(), 1) {
  const int stride = layout.offset(2);
  ring_ = {-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1};
  parent_.reserve(32);
  parent_ = {0, 1};
  for (Square square = stride + 1; square < layout.square_count(); ++square) {
    layout.poll(square);
    const int above = island_[square - stride];
    const bool is_wall = layout.has(square, kWall);
    island_[square] = is_wall ? above : 0;
    if (!is_wall || above != 0) continue;
    const int before = island_[square - 1] ? island_[square - 1] : island_[square - stride - 1];
    const int after = island_[square - stride + 1];
    if (before != 0 && after != 0) unite(before, after);
    island_[square] = before != 0 ? before : after;
    if (island_[square] != 0) continue;
    island_[square] = static_cast<int>(parent_.size());
    parent_.push_back(island_[square]);
  }
  // Numbers the islands afresh without gaps. A parent is always lower than its child.
  for (int island = 0; island < std::ssize(parent_); ++island) {
    parent_[island] = parent_[island] == island ? wall_islands_++ : parent_[parent_[island]];
  }
  for (int& island : island_) island = parent_[island];
  join_islands(0);
}

void SideMap::set_boxes(std::span<const Square> boxes) {
  for (const Square box : boxes_) island_[box] = 0;
  boxes_.assign(boxes.begin(), boxes.end());
  lifted_ = -1;
  contacts_.resize(boxes.size() * 8);
  std::size_t count = 0;
  int island = wall_islands_;
  for (const Square box : boxes) {
    int last = 0;
    for (const int offset : ring_) {
      const int other = island_[box + offset];
      contacts_[count] = {island, other};
      count += other != 0 && other != last;
      last = other;
    }
    island_[box] = island++;
  }
  contacts_.resize(count);
  join_islands(0);
  with_all_ = parent_;
}

void SideMap::lift(int index) {
  if (lifted_ >= 0) island_[boxes_[lifted_]] = wall_islands_ + lifted_;
  lifted_ = index;
  island_[boxes_[index]] = 0;
  // A box that touches one run of obstacles, or none, holds no island together.
  if (kRingShapes[ring_of(boxes_[index])].count < 2) {
    parent_ = with_all_;
  } else {
    join_islands(wall_islands_ + index);
  }
}

inline int SideMap::ring_of(Square square) const {
  int obstacles = 0;
#pragma GCC unroll 8
  for (int place = 0; place < 8; ++place) {
    obstacles |= static_cast<int>(island_[square + ring_[place]] != 0) << place;
  }
  return obstacles;
}

Sides SideMap::at(Square square) const {
  const RingShape& shape = kRingShapes[ring_of(square)];
  Sides sides = shape.all_joined;
  if (shape.count < 2) return sides;
  std::array<int, 4> islands{};
  int walled = 0;
  for (int run = 0; run < shape.count; ++run) {
    islands[run] = parent_[island_[square + ring_[shape.run[run]]]];
    walled += static_cast<int>(islands[run] < wall_islands_);
    SideSet enclosed = 0;
    for (int other = run - 1; other >= 0; --other) {
      enclosed |= shape.group[other + 1];
      if (islands[other] != islands[run]) continue;
      for (int side = 0; side < 4; ++side) {
        sides.joined[side] &= (enclosed >> side & 1) ? enclosed : ~enclosed;
      }
      ++sides.parts;
      walled -= static_cast<int>(islands[run] < wall_islands_);
      break;
    }
  }
  sides.blocked_loops = std::max(0, walled - 1);
  return sides;
}

int SideMap::blocked_loops() const {
  int tied = 0;
  for (int island = 1; island < wall_islands_; ++island) tied += parent_[island] != island;
  return tied;
}

inline int SideMap::root_of(int island) const {
  while (parent_[island] != island) island = parent_[island];
  return island;
}

inline void SideMap::unite(int first, int second) {
  const int one = root_of(first);
  const int other = root_of(second);
  const int root = std::min(one, other);
  parent_[one] = parent_[other] = parent_[first] = parent_[second] = root;
}

void SideMap::join_islands(int except) {
  parent_.resize(wall_islands_ + boxes_.size());
  std::iota(parent_.begin(), parent_.end(), 0);
  for (const auto& [first, second] : contacts_) {
    if (first != except && second != except) unite(first, second);
  }
  for (int& parent : parent_) parent = parent_[parent];
}

}  // namespace sokoscope
