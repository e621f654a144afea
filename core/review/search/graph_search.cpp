#include "core/review/search/graph_search.h"

#include <algorithm>
#include <utility>

namespace sokoscope {

GraphSearch::GraphSearch(PushGraph& graph, KeepGoing keep_going)
    : graph_(graph), keep_going_(std::move(keep_going)), marks_{{.depth = 0}} {
  const int distance = graph.goal_distance(PushGraph::kStart);
  if (distance != kNoWay) queue_[distance].push_back(PushGraph::kStart);
}

GraphSearch::End GraphSearch::run(int most_pushes, std::int64_t most_work) {
  for (int turn = 0; !queue_.empty() && queue_.begin()->first <= most_pushes; ++turn) {
    if (graph_.work() > most_work) return End::OutOfWork;
    if (turn % 64 == 0 && keep_going_ && !keep_going_()) return End::OutOfWork;
    const auto first = queue_.begin();
    const int node = first->second.back();
    const bool is_stale = first->first != depth(node) + graph_.goal_distance(node);
    first->second.pop_back();
    if (first->second.empty()) queue_.erase(first);
    if (is_stale) continue;

    // The goal distance can fall by more than one in a push, so a position may come up again.
    if (!std::exchange(marks_[node].is_visited, true)) visited_.push_back(node);
    if (graph_.is_solved(node)) {
      solved_ = node;
      return End::Solved;
    }
    const std::span<const PushGraph::Edge> edges = graph_.edges(node);
    marks_.resize(graph_.size());
    for (const PushGraph::Edge& edge : edges) {
      Mark& next = marks_[edge.node];
      if (next.depth <= depth(node) + 1) continue;
      next.depth = depth(node) + 1;
      next.parent = node;
      queue_[next.depth + graph_.goal_distance(edge.node)].push_back(edge.node);
    }
  }
  return End::Exhausted;
}

std::vector<BoxStep> GraphSearch::pushes_to(int node) const {
  std::vector<BoxStep> pushes;
  for (; node != PushGraph::kStart; node = marks_[node].parent) {
    const std::span<const PushGraph::Edge> edges = graph_.edges(marks_[node].parent);
    const auto edge = std::ranges::find(edges, node, &PushGraph::Edge::node);
    pushes.push_back({edge->from, edge->to});
  }
  std::ranges::reverse(pushes);
  return pushes;
}

}  // namespace sokoscope
