#pragma once

#include <cstdint>
#include <optional>
#include <random>

#include "core/generate/level_order.h"
#include "core/model/grid.h"

namespace sokoscope {

/// Makes rooms for an order: walls and goals, with no box or player yet.
class RoomMaker {
 public:
  RoomMaker(const LevelOrder& order, std::uint64_t seed) : order_(order), random_(seed) {}

  /// Floor is dug in small patches, each touching the last, until there is enough for the boxes.
  Grid random_room();

  /// A wall more or less, a wall moved, or a goal moved. None where that would part the goals.
  std::optional<Grid> changed(Grid room);

 private:
  /// Not by a distribution of the standard library, as those differ from one to another.
  int below(int bound) { return static_cast<int>(random_() % bound); }

  Cell inner_cell();
  bool is_inner(Cell cell) const;
  template <typename Suits>
  std::optional<Cell> pick(const Grid& room, Flags flags, Suits suits);
  void add_goal(Grid& room);
  void toggle(Grid& room, Flags from);

  LevelOrder order_;
  std::mt19937_64 random_;
};

}  // namespace sokoscope
