#pragma once

#include <vector>

#include "core/external/game_history.h"
#include "core/model/history.h"

namespace sokoscope::replay {

/// A branch's place among the others. Branches hold their moves from the start, so the tree is
/// worked out from the moves that they share.
struct BranchNode {
  int branch = 0;
  int parent = -1;  ///< the first of the earlier branches that it shares most moves with
  int fork = 0;     ///< the last frame that it shares with its parent
  int depth = 0;

  bool operator==(const BranchNode&) const = default;
};

/// Depth first from the first branch, with the earlier forks first.
std::vector<BranchNode> branch_tree(const History& history);
std::vector<BranchNode> branch_tree(const external::GameHistory& history);

}  // namespace sokoscope::replay
