#pragma once

#include <span>
#include <vector>

#include "core/analysis/bit_flood.h"
#include "core/analysis/packed_game.h"

namespace sokoscope {

/// A set of squares, 32 to a number, so that a PositionTable can hold it.
using SquareBits = std::span<const int>;

inline bool has_square(SquareBits bits, Square square) {
  return (static_cast<unsigned>(bits[square >> 5]) >> (square & 31) & 1) != 0;
}

/// Adds the squares of the boxes to a set that lacks them, or takes them out again.
void flip_boxes(std::span<int> bits, PackedBoxes boxes);

/// Finds where the player can walk, under any rules. Each set holds the squares of the boxes too:
/// most positions then have the same one, which is stored once.
class RegionFinder {
 public:
  /// `board` must outlive the finder.
  RegionFinder(const Board& board, const Position& start);
  RegionFinder(const RegionFinder&) = delete;
  RegionFinder& operator=(const RegionFinder&) = delete;

  void run(PackedBoxes boxes, Square player);

  /// Of the last run: all squares that the player can walk to.
  SquareBits region() const { return region_; }

  /// Those of them from which it can walk back, which are the squares that have the same region.
  SquareBits two_way_part() const { return two_way_part_; }

  /// A hazard, or a hole that is open.
  bool bars_player(PackedBoxes boxes, Square square) const;

 private:
  /// One move without a push, in a list of those that end on the same square.
  struct WalkStep {
    Square from = 0;
    int earlier = -1;
  };

  void flood_plain_ground(PackedBoxes boxes, Square player);
  void walk_on(PackedBoxes boxes);
  void find_ways_back();

  PackedGame game_;
  BitFlood flood_;
  Flags one_way_;                    ///< the kinds of ground on which a step may not be reversible
  std::vector<Square> never_plain_;  ///< the floor that has such ground or a hazard
  std::vector<Square> rim_;          ///< the floor beside such ground
  std::vector<Square> holes_;
  std::vector<int> region_;
  std::vector<int> two_way_part_;

  // Scratch.
  std::vector<Square> obstacles_;
  std::vector<Square> stands_;     ///< from which steps are tried one by one
  std::vector<Square> returning_;  ///< those that have a step into the two-way part
  std::vector<WalkStep> steps_;
  std::vector<int> last_step_to_;  ///< by square
};

}  // namespace sokoscope
