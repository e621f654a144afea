#pragma once

#include <optional>
#include <vector>

#include "core/analysis/lone_box.h"

namespace sokoscope {

/// Works out the moves for walks and for taking one box somewhere, among the boxes of a layout.
/// Each costs as much as the part of the board that it has to look at. It holds under kPlainGround;
/// `shortest_walk` and `push_to` hold under all mechanics.
class Router {
 public:
  /// `layout` must outlive the router.
  explicit Router(Layout& layout);

  /// The length of a shortest walk, or kNoWay.
  int distance(Square from, Square to);

  /// Appends a shortest walk, if there is one.
  bool walk(Square from, Square to, Moves& moves);

  /// The directions of the fewest pushes, and among those of the fewest moves, that take `box` to
  /// `to` and leave the player able to walk to one of `end_sides` of it.
  std::optional<Moves> pushes(Square player, Square box, Square to, SideSet end_sides = 15);

  /// The walk between two free sides of a box that is off the layout, or kNoWay: one that keeps to
  /// the eight squares around it, and the shortest of all.
  int close_turn(Square box, int from_side, int to_side) const;
  int long_turn(Square box, int from_side, int to_side);

 private:
  struct Arrival {
    int stance = 0;
    int pushes = 0;
    int moves = 0;
    int parent = -1;
  };

  int turn_cost(Square box, int from_side, int to_side);
  int search(Square player, Square box, Square to, SideSet end_sides);
  void arrive(const Arrival& arrival);

  Layout& layout_;
  std::vector<std::uint8_t> came_by_;  ///< by square: 1 + the direction of the step onto it
  std::vector<Square> queue_;
  std::size_t queued_ = 0;
  std::vector<Arrival> arrivals_;
  std::vector<int> arrival_of_;  ///< by stance
};

}  // namespace sokoscope
