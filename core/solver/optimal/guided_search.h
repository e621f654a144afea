#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "core/solver/optimal/clearing_search.h"
#include "core/solver/search/frontier.h"
#include "core/solver/search/move_generator.h"

namespace sokoscope {

/// Tries to make a solution of what ClearingSearch has found. Its pushes are played in their order,
/// and the boxes that it has taken off the board are moved without any detour. It leaves most moves
/// out, so it proves nothing by failing.
class GuidedSearch {
 public:
  /// `problem` is that of `task`, forward.
  GuidedSearch(const Task& task, const Subproblem& problem, const Detours& detours,
               std::vector<ClearingSearch::Stage> stages, Budget& budget);

  bool is_exhausted() const { return frontier_.is_empty(); }

  /// Tries one more move, and gives the solution if that wins.
  std::optional<Pushes> advance();

 private:
  struct Attempt {
    int doubts = 0;  ///< how often the line has passed over a move that looked better
    int left = 0;    ///< the pushes after the move, up to a constant
    int parent = 0;
    int stage = 0;  ///< after the move
    BoxMove move;

    bool operator<(const Attempt& other) const {
      return std::tie(doubts, left) < std::tie(other.doubts, other.left);
    }
  };

  void expand(int node, const Attempt& arrival);

  const Task& task_;
  const Detours& detours_;
  std::vector<ClearingSearch::Stage> stages_;
  Graph graph_;
  Explorer explorer_;
  MoveGenerator generator_;
  NodeSet expanded_;
  Frontier<Attempt> frontier_;
  std::vector<Square> free_boxes_;
  std::vector<std::pair<std::uint64_t, Attempt>> ranked_;
};

}  // namespace sokoscope
