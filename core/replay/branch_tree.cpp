#include "core/replay/branch_tree.h"

#include <algorithm>
#include <map>
#include <utility>

namespace sokoscope::replay {
namespace {

template <typename Move>
std::vector<BranchNode> tree_of_branches(const auto& branches) {
  using Fork = std::pair<int, std::optional<Move>>;  // the frame, and the next move
  std::vector<std::multimap<Fork, int>> children(branches.size());
  for (int branch = 1; branch < std::ssize(branches); ++branch) {
    const auto& moves = branches[branch].line.moves();
    for (int parent = 0, shared = 0;;) {
      const auto& theirs = branches[parent].line.moves();
      const auto next =
          std::mismatch(moves.begin() + shared, moves.end(), theirs.begin() + shared, theirs.end())
              .first;
      shared = static_cast<int>(next - moves.begin());
      const Fork fork{shared, next == moves.end() ? std::nullopt : std::optional(*next)};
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

}  // namespace

std::vector<BranchNode> branch_tree(const History& history) {
  return tree_of_branches<Direction>(history.branches());
}

std::vector<BranchNode> branch_tree(const external::GameHistory& history) {
  return tree_of_branches<std::string>(history.branches());
}

}  // namespace sokoscope::replay
