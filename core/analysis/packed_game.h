#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/analysis/position_table.h"
#include "core/model/board.h"

namespace sokoscope {

/// The boxes of a position under any rules, without the player: one number for each box, ascending.
/// A box that fills a hole stays in the list as that hole, so all lists of a game are equally long.
using PackedBoxes = std::span<const int>;

/// Plays on Arrangements, for searches that go from push to push. It is a quick copy of `step` and
/// `is_solved`, and a property test holds it to them.
///
/// On ice and through doors a walk cannot always be walked back. So where the player can go is not
/// the same from all squares that it can go to, and one of them cannot stand for the others.
class PackedGame {
 public:
  /// A square that the player has walked to.
  struct Stand {
    Square square = 0;
    int moves = 0;
  };

  /// A stand that faces a box. The box may still be blocked.
  struct Approach {
    Stand stand;
    int direction = 0;
  };

  /// `board` must outlive the game. `on_poll` is as for a Layout.
  PackedGame(const Board& board, const Position& start, std::function<void()> on_poll = {});

  static LabelledBox box_of(int packed) {
    return {packed >> kSquareShift, static_cast<Label>(packed & kLastLabel)};
  }
  static bool is_in_hole(int packed) { return (packed & kInHole) != 0; }

  const Board& board() const { return board_; }
  const Position& start() const { return start_; }
  const Layout& area() const { return area_; }

  /// For a position that play can reach from the start.
  std::vector<int> pack(const Position& position) const;

  /// Whether it meets the win rule. A win also needs an exit, or in a level without one a push.
  bool is_complete(PackedBoxes boxes) const;
  bool is_exit(Square square) const { return (cells_[square] & kExit) != 0; }

  /// Sets the boxes among which the functions below play.
  void load(PackedBoxes boxes);

  /// A bit for each label of which a box presses a plate.
  std::uint64_t pressed() const { return pressed_; }

  /// Walks breadth first from `player`, and lists `stands` and `approaches`. It goes on only from
  /// a Stand for which `is_new` says true, which it must not say twice of a square.
  template <typename IsNew>
  void walk_from(Square player, IsNew is_new) {
    stands_.clear();
    approaches_.clear();
    if (is_new(Stand{player, 0})) stands_.push_back({player, 0});
    for (std::size_t head = 0; head < stands_.size(); ++head) {
      area_.poll(head);
      const Stand here = stands_[head];
      for (int direction = 0; direction < 4; ++direction) {
        Square next = here.square + area_.offset(direction);
        if (const Flags cell = cells_[next]; cell & (kSolid | kHole | kHazard | kIce | kDoor)) {
          if (cell & (kWall | kHole | kHazard)) continue;
          if (cell & kBox) approaches_.push_back({here, direction});
          if ((cell & kBox) || is_shut(next, here.square)) continue;
          next = end_of_walk(next, area_.offset(direction), here.square);
        }
        if (is_new(Stand{next, here.moves + 1})) stands_.push_back({next, here.moves + 1});
      }
    }
  }
  std::span<const Stand> stands() const { return stands_; }
  std::span<const Approach> approaches() const { return approaches_; }

  struct Pushed {
    Square player = 0;  ///< where it ends; 0 if the push is blocked
    int front = 0;      ///< the farthest box that moved, as it is packed now
  };

  /// Writes the boxes after the push to `after`.
  Pushed push(const Approach& approach, std::vector<int>& after) const;

 private:
  static constexpr int kInHole = kLastLabel + 1;
  static constexpr int kSquareShift = 7;

  bool is_shut(Square square, Square player) const;
  Square end_of_walk(Square square, int offset, Square player) const;

  const Board& board_;
  Position start_;
  Layout area_;
  std::vector<Flags> cells_;  ///< by square: the ground, and the boxes that are loaded
  std::vector<int> loaded_;
  std::uint64_t pressed_ = 0;
  int goal_count_;
  std::vector<Stand> stands_;
  std::vector<Approach> approaches_;
};

}  // namespace sokoscope
