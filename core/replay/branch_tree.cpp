#include "core/replay/branch_tree.h"

#include <algorithm>
#include <map>
#include <utility>

namespace sokoscope::replay {

std::vector<BranchNode> branch_tree(const History& history) {
  constexpr int kEndsHere = -1;
  using Fork = std::pair<int, int>;  // the frame, and the direction of the next move
  const std::vector<Branch>& branches = history.branches();
  std::vector<std::multimap<Fork, int>> children(branches.size());
  for (int branch = 1; branch < std::ssize(branches); ++branch) {
    const Moves& moves = branches[branch].line.moves();
    for (int parent = 0, shared = 0;;) {
      const Moves& theirs = branches[parent].line.moves();
      const auto next =
          std::mismatch(moves.begin() + shared, moves.end(), theirs.begin() + shared, theirs.end())
              .first;
      shared = static_cast<int>(next - moves.begin());
      const Fork fork{shared, next == moves.end() ? kEndsHere : static_cast<int>(*next)};
      const auto sibling = children[parent].find(fork);
      if (sibling == children[parent].end() || next == moves.end()) {
        children[parent].emplace(fork, branch);
        break;
      }
      parent = sibling->second;
    }
  }
  std::vector<BranchNode> tree;
  for (std::vector<BranchNode> pending(1); !pending.empty();) {
    const BranchNode node = tree.emplace_back(pending.back());
    pending.pop_back();
    const std::multimap<Fork, int>& own = children[node.branch];
    for (auto child = own.rbegin(); child != own.rend(); ++child) {
      pending.push_back({child->second, node.branch, child->first.first, node.depth + 1});
    }
  }
  return tree;
}

}  // namespace sokoscope::replay
