#include "core/review/search/graph_search.h"

#include <algorithm>
#include <utility>

#include "core/analysis/router.h"
#include "core/model/rules.h"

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

std::optional<Moves> moves_for(const Board& board, const Position& start,
                               std::span<const BoxStep> pushes) {
  Layout layout(board, start.player);
  layout.set(layout.inside(start.boxes), kBox);
  Router router(layout);
  Moves moves;
  Square player = start.player;
  for (const BoxStep push : pushes) {
    const int offset = push.to - push.from;
    const Square behind = push.from - offset;
    if (!layout.has(push.from, kBox) || layout.has(push.to, kSolid) || layout.has(behind, kSolid) ||
        !router.walk(player, behind, moves)) {
      return std::nullopt;
    }
    moves.push_back(*std::ranges::find(
        kDirections, offset, [&](Direction direction) { return board.offset(direction); }));
    layout.clear(push.from, kBox);
    layout.set(push.to, kBox);
    player = push.from;
  }
  return moves;
}

std::vector<BoxStep> pushes_among(const Board& board, Position position, const Moves& moves) {
  std::vector<BoxStep> pushes;
  for (const Direction direction : moves) {
    if (step(board, position, direction) != StepResult::Pushed) continue;
    pushes.push_back({position.player, position.player + board.offset(direction)});
  }
  return pushes;
}

}  // namespace sokoscope
