#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <span>
#include <vector>

#include "core/model/board.h"

namespace sokoscope {

inline constexpr Flags kDead = 32;   ///< a box here can reach no goal
inline constexpr Flags kMark = 64;   ///< scratch, which whoever sets it clears again
inline constexpr Flags kZone = 128;  ///< where a corral search keeps its boxes
inline constexpr Flags kSolid = kWall | kBox;

/// Under these, classic moves can do all that a move does (a slide is pushes and a walk back), and
/// every box must end on a goal. So what classic tests prove of dead squares, freezing, matching
/// and corrals still holds. Under others they find nothing, and BoxPaths stands in for them.
inline constexpr Mechanics kClassicTestsHold =
    kSpareGoals | kLabels | kHazards | kSlides | kDoors | kExits;

/// Under these, a walk and the push of a single box are as in classic play.
inline constexpr Mechanics kPlainGround = kSpareBoxes | kSpareGoals | kChains | kLabels | kExits;

/// A box or goal with its label, as one number: its square, plus the number of squares for each
/// step of a label that a search has numbered from 1. So a bare square is a piece of any label.
using Piece = int;

/// Play pushes boxes; a search from the solved position pulls them.
enum class Motion : std::uint8_t { Push, Pull };

constexpr Motion reverse_of(Motion motion) {
  return motion == Motion::Push ? Motion::Pull : Motion::Push;
}

/// One push or pull by a player who stands beside the box.
struct BoxShift {
  Square to = 0;      ///< where the box goes
  Square player = 0;  ///< where the player ends
};

/// The play area as one byte of Flags a square, which searches change in place. All that lies
/// outside the play area is wall. Squares are the Board's; directions are 0 to 3, as in Direction.
class Layout {
 public:
  /// `on_poll` is called now and then during passes over a very large board, and may throw.
  Layout(const Board& board, Square player, std::function<void()> on_poll = {});

  int square_count() const { return static_cast<int>(flags_.size()); }
  bool uses(Mechanics any) const { return (mechanics_ & any) != 0; }
  bool takes_classic_tests() const { return (mechanics_ & ~kClassicTestsHold) == 0; }

  /// For a search that tells this many labels apart.
  void set_label_count(int count) { piece_count_ = (count + 1) * square_count(); }
  bool has_labels() const { return piece_count_ > square_count(); }
  int piece_count() const { return piece_count_; }
  Square square_of(Piece piece) const {
    return piece < square_count() ? piece : piece % square_count();
  }
  std::vector<Square> squares_of(std::span<const Piece> pieces) const;  ///< in reading order

  int offset(int direction) const { return offsets_[direction]; }
  const std::array<int, 4>& offsets() const { return offsets_; }
  int stride() const { return offset(static_cast<int>(Direction::Down)); }  ///< squares in a row
  std::span<const Square> floor() const { return floor_; }

  std::span<const std::uint8_t> flags() const { return flags_; }
  bool has(Square square, Flags any) const { return (flags_[square] & any) != 0; }
  void set(Square square, Flags flags) { flags_[square] |= flags; }
  void clear(Square square, Flags flags) { flags_[square] &= ~flags; }
  void set(std::span<const Square> squares, Flags flags) {
    for (const Square square : squares) set(square, flags);
  }
  void clear(std::span<const Square> squares, Flags flags) {
    for (const Square square : squares) clear(square, flags);
  }

  /// The Manhattan distance.
  int steps_between(Square one, Square other) const {
    return std::abs(one / stride() - other / stride()) +
           std::abs(one % stride() - other % stride());
  }

  /// 0 or 1, as on a chessboard.
  int colour_of(Square square) const { return (square / stride() + square % stride()) & 1; }

  /// For a player at `box + offset(side)`. This and `can_shift` are the searches' quick copy of
  /// `step`, and a property test holds them to it.
  BoxShift shift(Square box, int side, Motion motion) const {
    const int step = offsets_[side];
    return motion == Motion::Push ? BoxShift{box - step, box}
                                  : BoxShift{box + step, box + 2 * step};
  }

  /// Whether such a player has room for it, and the box would not land on a dead square.
  bool can_shift(Square box, int side, Motion motion) const {
    const BoxShift next = shift(box, side, motion);
    return !has(next.to, kSolid | kDead) && (motion == Motion::Push || !has(next.player, kSolid));
  }

  /// The members of `squares` that lie in the play area, in reading order.
  std::vector<Square> inside(const SquareSet& squares) const;

  /// Every pass whose length grows with the board calls this with its count of steps.
  void poll(std::size_t steps) const {
    if (steps % kStepsBetweenPolls == kStepsBetweenPolls - 1 && on_poll_) on_poll_();
  }

  /// Makes `values` hold `count` times `value`, and polls on the way.
  template <typename Vector>
  void fill(Vector& values, std::size_t count, const typename Vector::value_type& value) const {
    values.clear();
    values.reserve(count);
    while (values.size() < count) {
      values.resize(std::min<std::size_t>(count, values.size() + kFilledAtOnce), value);
      poll(values.size() - 1);
    }
  }

 private:
  static constexpr std::size_t kStepsBetweenPolls = 8192;
  static constexpr std::size_t kFilledAtOnce = 8 * kStepsBetweenPolls;

  std::vector<std::uint8_t> flags_;
  std::vector<Square> floor_;
  std::array<int, 4> offsets_;
  Mechanics mechanics_;
  int piece_count_;
  std::function<void()> on_poll_;
};

/// A breadth-first flood that is made once and run many times.
class Flood {
 public:
  explicit Flood(const Layout& layout)
      : seen_(layout.square_count()), queue_(layout.floor().size() + 1) {}

  /// Covers what is joined to `from` by squares that hold none of `blocked`.
  void run(const Layout& layout, Square from, Flags blocked = kSolid);

  bool contains(Square square) const { return seen_[square] != 0; }

  /// Nearest first.
  std::span<const Square> squares() const { return {queue_.data(), count_}; }

  /// The first square in reading order, which names the region.
  Square first() const;

 private:
  std::vector<std::uint8_t> seen_;
  std::vector<Square> queue_;
  std::size_t count_ = 0;
};

}  // namespace sokoscope
