#include "core/map/region_finder.h"

#include <algorithm>
#include <utility>

namespace sokoscope {
namespace {

void add_square(std::span<int> bits, Square square) {
  bits[square >> 5] |= static_cast<int>(1U << (square & 31));
}

}  // namespace

void flip_boxes(std::span<int> bits, PackedBoxes boxes) {
  for (const int packed : boxes) {
    const Square box = PackedGame::box_of(packed).square;
    if (!PackedGame::is_in_hole(packed)) bits[box >> 5] ^= static_cast<int>(1U << (box & 31));
  }
}

RegionFinder::RegionFinder(const Board& board, const Position& start)
    : game_(board, start),
      flood_(game_.area()),
      one_way_(board.rules().ice == IceRule::All ? kDoor | kIce : kDoor),
      two_way_part_(2 * flood_.words().size()),
      last_step_to_(board.square_count(), -1) {
  for (const Square square : game_.area().floor()) {
    if (board.ground(square) & (one_way_ | kHazard)) never_plain_.push_back(square);
    if (board.ground(square) & kHole) holes_.push_back(square);
    const auto is_one_way = [&](int offset) {
      return (board.ground(square + offset) & one_way_) != 0;
    };
    if (std::ranges::any_of(game_.area().offsets(), is_one_way)) rim_.push_back(square);
  }
}

bool RegionFinder::bars_player(PackedBoxes boxes, Square square) const {
  const Flags ground = game_.board().ground(square);
  if ((ground & (kHazard | kHole)) != kHole) return (ground & kHazard) != 0;
  const auto fills_it = [square](int packed) {
    return PackedGame::is_in_hole(packed) && PackedGame::box_of(packed).square == square;
  };
  return (game_.board().ground(square, game_.start()) & kHole) &&
         std::ranges::none_of(boxes, fills_it);
}

void RegionFinder::run(PackedBoxes boxes, Square player) {
  flood_plain_ground(boxes, player);
  region_ = two_way_part_;
  if (!stands_.empty()) {
    walk_on(boxes);
    find_ways_back();
  }
  flip_boxes(region_, boxes);
  flip_boxes(two_way_part_, boxes);
}

/// Begins the two-way part, where each step can be taken back, and lists the stands that lead on.
void RegionFinder::flood_plain_ground(PackedBoxes boxes, Square player) {
  if ((game_.board().ground(player) & one_way_) || bars_player(boxes, player)) {
    std::ranges::fill(two_way_part_, 0);
    add_square(two_way_part_, player);
    stands_.assign(1, player);
    return;
  }
  obstacles_ = never_plain_;
  for (const Square hole : holes_) {
    if (bars_player(boxes, hole)) obstacles_.push_back(hole);
  }
  for (const int packed : boxes) {
    if (!PackedGame::is_in_hole(packed)) obstacles_.push_back(PackedGame::box_of(packed).square);
  }
  flood_.run(player, obstacles_);
  std::size_t half = 0;
  for (const std::uint64_t word : flood_.words()) {
    two_way_part_[half++] = static_cast<int>(word);
    two_way_part_[half++] = static_cast<int>(word >> 32);
  }
  stands_.clear();
  for (const Square square : rim_) {
    if (flood_.contains(square)) stands_.push_back(square);
  }
}

void RegionFinder::walk_on(PackedBoxes boxes) {
  game_.load(boxes);
  steps_.clear();
  std::size_t head = 0;
  while (head < stands_.size()) {
    const Square from = stands_[head++];
    game_.walk_from(from, [&](PackedGame::Stand to) {
      if (to.moves == 0) return true;
      if (has_square(two_way_part_, to.square)) {
        if (!has_square(two_way_part_, from)) returning_.push_back(from);
        return false;
      }
      steps_.push_back({from, last_step_to_[to.square]});
      last_step_to_[to.square] = static_cast<int>(steps_.size()) - 1;
      if (!has_square(region_, to.square)) stands_.push_back(to.square);
      add_square(region_, to.square);
      return false;
    });
  }
}

void RegionFinder::find_ways_back() {
  while (!returning_.empty()) {
    const Square square = returning_.back();
    returning_.pop_back();
    add_square(two_way_part_, square);
    for (int step = std::exchange(last_step_to_[square], -1); step >= 0;
         step = steps_[step].earlier) {
      if (!has_square(two_way_part_, steps_[step].from)) returning_.push_back(steps_[step].from);
    }
  }
  for (const Square square : stands_) last_step_to_[square] = -1;
}

}  // namespace sokoscope
