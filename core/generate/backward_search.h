#pragma once

#include <vector>

#include "core/generate/node_meter.h"
#include "core/review/search/box_steps.h"

namespace sokoscope {

inline constexpr int kMostGeneratedBoxes = 32;

/// A level that was made by pulling boxes off their goals, and so can be solved.
struct PulledStart {
  Grid grid;
  std::vector<BoxStep> pushes;  ///< that solve it
  bool is_fewest = false;       ///< no solution has fewer
  int least_pushes = 0;         ///< it is proven that none has fewer than these

  /// A quick estimate of difficulty. It grows with the pushes, and faster with those that are
  /// needed only because boxes are in each other's way.
  int promise = 0;
};

struct PullRequest {
  int count = 1;
  int most_nodes = 0;

  /// No start needs more pushes than these, and those that come nearest to them go first.
  std::optional<int> most_pushes;

  bool must_exhaust = false;  ///< a room that the breadth-first part does not exhaust gives nothing

  /// Cells that keep what they hold in the room, be it a box, the player or neither.
  std::vector<Cell> locked;
};

/// The most promising starts for the walls and goals of `room`, best first, none with an idle box.
/// All the floor of the room must be joined, and hold 1 to kMostGeneratedBoxes goals.
///
/// The search is breadth-first for two thirds of its nodes, which gives the fewest pushes exactly.
/// Where that does not exhaust the room it goes on best-first, by novelty and then by distance and
/// conflicts between boxes, after Bento, Pereira and Lelis (IJCAI 2019).
std::vector<PulledStart> hardest_starts(const Grid& room, const PullRequest& request,
                                        NodeMeter& meter);

}  // namespace sokoscope
