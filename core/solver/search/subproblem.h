#pragma once

#include <algorithm>
#include <vector>

#include "core/analysis/lone_box.h"
#include "core/solver/task.h"

namespace sokoscope {

/// The problem of one search direction: forward, boxes are pushed from the start to the goals;
/// backward, they are pulled from the goals to the start. It does not change during a search.
struct Subproblem {
  /// `area` is the play area, with neither boxes nor dead squares. Pieces are ascending.
  Subproblem(Layout area, Motion direction, std::vector<Piece> from, std::vector<Piece> to);
  Subproblem(const Task& task, Motion direction);
  Subproblem(const Subproblem&) = delete;

  int floor_size() const { return static_cast<int>(layout.floor().size()); }
  int box_count() const { return static_cast<int>(sources.size()); }

  /// Whether a box starts on a dead square.
  bool has_dead_box() const {
    return std::ranges::any_of(sources, [&](Square box) { return layout.has(box, kDead); });
  }

  /// Whether it stands on a target of another label.
  bool is_misplaced(Piece box) const {
    return distance[box] != 0 && distance[layout.square_of(box)] == 0;
  }

  /// Whether play may end with the player in this region.
  bool allows_end(const Flood& reach) const {
    return exits.empty() ||
           std::ranges::any_of(exits, [&](Square exit) { return reach.contains(exit); });
  }

  Motion motion;
  std::vector<Piece> source_pieces;
  std::vector<Piece> target_pieces;
  std::vector<Square> exits;
  std::vector<Square> sources;
  std::vector<Square> targets;
  Layout layout;  ///< kGoal marks the targets, and kDead the squares that lead to none
  SideMap walls;
  LoneBox lone_box;
  std::vector<int> distance;  ///< by piece, to the nearest target of its label
};

}  // namespace sokoscope
