#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/analysis/freeze.h"
#include "core/review/search/goal_distance.h"
#include "core/review/search/region_table.h"

namespace sokoscope {

/// The positions of a level, joined by single pushes, and worked out as they are asked for. It
/// leaves out only what a player sees at a glance to be lost: a box on a dead square, boxes that
/// are frozen off a goal, and boxes with too few goals between them. It shares no search or tuning
/// with the solver, so what is counted on it stays as it is when the solver gets better.
class PushGraph {
 public:
  struct Edge {
    int node = 0;
    Square from = 0;  ///< of the box
    Square to = 0;
  };

  static constexpr int kStart = 0;

  /// The level must have no box or goal outside its play area but boxes on goals, as many boxes as
  /// goals inside it, and not so many that a table of their distances would be very large.
  static bool can_hold(const Board& board, const Position& start);

  PushGraph(const Board& board, const Position& start);
  PushGraph(const PushGraph&) = delete;
  PushGraph& operator=(const PushGraph&) = delete;

  /// Valid for as long as the graph.
  std::span<const Edge> edges(int node);

  /// A level that starts with every box placed is solved only after a push.
  bool is_solved(int node) const { return node != kStart && goal_distance(node) == 0; }

  /// See GoalDistance. An edge never leads to a node with kNoWay.
  int goal_distance(int node) const { return nodes_[node].goal_distance; }

  std::span<const Square> boxes(int node) const { return table_.boxes(node); }
  int size() const { return table_.size(); }

  /// What the graph has cost so far, in squares visited or so. Unlike time, it is the same on every
  /// machine; 100 million take a few tenths of a second.
  std::int64_t work() const { return work_; }

 private:
  struct Node {
    int goal_distance = 0;
    std::optional<std::span<const Edge>> edges;
  };

  /// Takes what the table answers, and gives the node.
  int add(std::pair<int, bool> inserted);

  Layout layout_;
  GoalDistance distance_;
  Freeze freeze_;
  RegionTable table_;
  Arena<Edge> edges_;
  std::vector<Node> nodes_;
  std::vector<Edge> found_;
  std::int64_t work_ = 0;
};

}  // namespace sokoscope
