#pragma once

#include <map>
#include <vector>

#include "core/review/search/box_steps.h"
#include "core/review/search/keep_going.h"
#include "core/review/search/push_graph.h"

namespace sokoscope {

/// A* on a PushGraph: it visits positions in the order of the fewest pushes that a solution through
/// them could have, and can go on past the first solution.
class GraphSearch {
 public:
  enum class End : std::uint8_t { Solved, Exhausted, OutOfWork };

  GraphSearch(PushGraph& graph, KeepGoing keep_going);

  /// Goes on to the next solved position, among those that `most_pushes` could do for. The first
  /// that it comes to is reached by the fewest pushes. `most_work` bounds the graph's work in all.
  End run(int most_pushes, std::int64_t most_work);

  /// The position at which `run` last ended as Solved.
  int solved() const { return solved_; }

  /// The positions whose edges have been followed, and the solved ones that were reached.
  const std::vector<int>& visited() const { return visited_; }

  /// The fewest pushes to a visited position, and those pushes.
  int depth(int node) const { return marks_[node].depth; }
  std::vector<BoxStep> pushes_to(int node) const;

 private:
  struct Mark {
    int depth = kNoWay;
    int parent = -1;
    bool is_visited = false;
  };

  PushGraph& graph_;
  KeepGoing keep_going_;
  std::map<int, std::vector<int>> queue_;  ///< by depth plus goal distance
  std::vector<Mark> marks_;
  std::vector<int> visited_;
  int solved_ = -1;
};

}  // namespace sokoscope
