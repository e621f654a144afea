#include "core/lint/corral_screen.h"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>

namespace sokoscope {
namespace {

/// The cells of a rectangle, a bit each, in reading order.
using Bits = std::uint64_t;

class WordBoard {
 public:
  /// Nothing fits unless the area's rectangle has at most 64 cells.
  WordBoard(const Board& board, const SquareSet& area) : board_(board) {
    Cell last;
    area.for_each([&](Square square) {
      const Cell cell = board.cell_of(square);
      corner_ = {std::min(corner_.row, cell.row), std::min(corner_.column, cell.column)};
      last = {cell.row, std::max(last.column, cell.column)};
    });
    height_ = last.row - corner_.row + 1;
    width_ = last.column - corner_.column + 1;
    if (!fits()) return;
    for (int row = 0; row < height_; ++row) first_column_ |= Bits{1} << (row * width_);
    floor_ = ~Bits{0};
    floor_ = bits_of(area);
  }

  bool fits() const { return height_ * width_ <= 64 && width_ < 64; }
  Bits floor() const { return floor_; }

  Bits bit_of(Square square) const {
    const Cell cell = board_.cell_of(square);
    return Bits{1} << ((cell.row - corner_.row) * width_ + cell.column - corner_.column);
  }

  /// Those of `squares` that lie in the area.
  Bits bits_of(const SquareSet& squares) const {
    const std::span<const std::uint64_t> words = squares.words();
    Bits bits = 0;
    for (int row = 0; row < height_; ++row) {
      const Square first = board_.square_of({corner_.row + row, corner_.column});
      const int skipped = first % 64;
      Bits cells = words[first / 64] >> skipped;
      if (skipped + width_ > 64) cells |= words[first / 64 + 1] << (64 - skipped);
      bits |= (cells & ((Bits{1} << width_) - 1)) << (row * width_);
    }
    return bits & floor_;
  }

  /// What would leave the rectangle sideways is dropped.
  Bits moved(Bits bits, Direction direction) const {
    switch (direction) {
      case Direction::Up: return bits >> width_;
      case Direction::Right: return (bits << 1) & ~first_column_;
      case Direction::Down: return bits << width_;
      case Direction::Left: break;
    }
    return (bits & ~first_column_) >> 1;
  }

  Bits reach(Bits from, Bits boxes) const {
    const Bits free = floor_ & ~boxes;
    for (Bits before = 0; from != before;) {
      before = from;
      from |= (moved(from, Direction::Left) | moved(from, Direction::Right)) & free;
      from |= (moved(from, Direction::Up) | moved(from, Direction::Down)) & free;
    }
    return from;
  }

 private:
  const Board& board_;
  Cell corner_{1 << 30, 1 << 30};
  int height_ = 0;
  int width_ = 0;
  Bits first_column_ = 0;
  Bits floor_ = 0;
};

/// The search of CorralSearch, which says why it is sound, started with all the boxes.
class OpeningSearch {
 public:
  OpeningSearch(const WordBoard& board, Bits goals, Bits dead)
      : board_(board), goals_(goals), alive_(board.floor() & ~dead) {}

  /// Best first: the position with the least floor still fenced off is taken next.
  bool opens(Bits boxes, Bits player) {
    const Bits reach = board_.reach(player, boxes);
    zone_ = board_.floor() & ~reach;
    empty_goals_ = goals_ & zone_ & ~boxes;
    has_served_goals_ = empty_goals_ == 0;
    if (zone_ == boxes || enter(boxes, reach)) return true;
    while (waiting_ > 0 && nodes_ < kMostNodes) {
      std::pop_heap(heap_.begin(), heap_.begin() + waiting_);
      const Node node = heap_[--waiting_];
      const auto follow = [&](Bits from, Bits to) {
        const Bits next = node.boxes ^ from ^ to;
        return enter(next, board_.reach(from, next));
      };
      if (any_push(node.boxes, node.reach, zone_, follow)) return true;
    }
    return false;
  }

 private:
  static constexpr int kMostNodes = 1200;

  struct Node {
    int promise;
    Bits boxes;
    Bits reach;

    bool operator<(const Node& other) const { return promise < other.promise; }
  };

  /// The cells from which a box can be pushed along one axis, one way or the other.
  template <Direction kWay>
  Bits movable(Bits free) const {
    return board_.moved(free, kWay) & board_.moved(free, opposite(kWay)) &
           (board_.moved(alive_, kWay) | board_.moved(alive_, opposite(kWay)));
  }

  /// Whether some box off a goal can never move again.
  bool is_frozen(Bits boxes) const {
    for (Bits before = 0; boxes != before && (boxes & ~goals_) != 0;) {
      before = boxes;
      const Bits free = board_.floor() & ~boxes;
      boxes &= ~(movable<Direction::Up>(free) | movable<Direction::Right>(free));
    }
    return (boxes & ~goals_) != 0;
  }

  /// Calls `visit(from, to)` for each push onto `targets` that is not fatal, until it returns true.
  template <typename Visit>
  bool any_push(Bits boxes, Bits reach, Bits targets, Visit visit) const {
    targets &= alive_ & ~boxes;
    return any_push_to<Direction::Up>(boxes, reach, targets, visit) ||
           any_push_to<Direction::Right>(boxes, reach, targets, visit) ||
           any_push_to<Direction::Down>(boxes, reach, targets, visit) ||
           any_push_to<Direction::Left>(boxes, reach, targets, visit);
  }

  template <Direction kWay, typename Visit>
  bool any_push_to(Bits boxes, Bits reach, Bits targets, Visit visit) const {
    Bits ends = board_.moved(board_.moved(reach, kWay) & boxes, kWay) & targets;
    for (; ends != 0; ends &= ends - 1) {
      const Bits to = ends & ~(ends - 1);
      const Bits from = board_.moved(to, opposite(kWay));
      if (!is_frozen(boxes ^ from ^ to) && visit(from, to)) return true;
    }
    return false;
  }

  /// Whether the position shows that the corrals open. If not, it is queued.
  bool enter(Bits boxes, Bits reach) {
    // A position that is mistaken for one seen before can only leave something not shown.
    const std::size_t slot = ((boxes * 0x9E3779B97F4A7C15) ^ reach) * 0xBF58476D1CE4E5B9 >> 50;
    if (seen_[slot] || nodes_ == kMostNodes) return false;
    seen_[slot] = true;
    ++nodes_;
    const auto drop = [&](Bits from, Bits /*to*/) {
      boxes ^= from;
      reach = board_.reach(reach, boxes);
      return true;
    };
    while (any_push(boxes, reach, ~zone_, drop)) {
    }
    has_placed_boxes_ |= (boxes & ~goals_) == 0;
    has_served_goals_ |= (empty_goals_ & reach) != 0 || (empty_goals_ & ~boxes) == 0;
    if ((reach | boxes) == board_.floor() || (has_placed_boxes_ && has_served_goals_)) return true;
    heap_[waiting_++] = {std::popcount(reach) - 8 * std::popcount(boxes), boxes, reach};
    std::push_heap(heap_.begin(), heap_.begin() + waiting_);
    return false;
  }

  const WordBoard& board_;
  Bits goals_;
  Bits alive_;
  Bits zone_ = 0;
  Bits empty_goals_ = 0;
  bool has_placed_boxes_ = false;
  bool has_served_goals_ = false;
  std::bitset<1 << 14> seen_;
  std::array<Node, kMostNodes> heap_;
  int waiting_ = 0;
  int nodes_ = 0;
};

}  // namespace

bool corrals_plainly_open(const Board& board, const Position& start, const SquareSet& area,
                          const SquareSet& dead_squares) {
  const WordBoard small(board, area);
  return small.fits() &&
         OpeningSearch(small, small.bits_of(board.goals()), small.bits_of(dead_squares))
             .opens(small.bits_of(start.boxes), small.bit_of(start.player));
}

}  // namespace sokoscope
