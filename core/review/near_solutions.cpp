#include "core/review/near_solutions.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/review/obvious_player.h"

namespace sokoscope {

NearSolutions::NearSolutions(PushGraph& graph, const GraphSearch& search)
    : graph_(graph), search_(search), pushes_left_(graph.size(), kNoWay) {
  // The parents of each node, as linked lists in one array.
  struct Link {
    int parent = 0;
    int next = -1;
  };
  std::vector<Link> links;
  std::vector<int> first_link(graph.size(), -1);
  std::vector<int> queue;
  for (const int node : search.visited()) {
    if (graph.is_solved(node)) {
      pushes_left_[node] = 0;
      queue.push_back(node);
      continue;
    }
    for (const PushGraph::Edge& edge : graph.edges(node)) {
      links.push_back({node, first_link[edge.node]});
      first_link[edge.node] = static_cast<int>(links.size()) - 1;
    }
  }
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (int link = first_link[queue[head]]; link >= 0; link = links[link].next) {
      const int parent = links[link].parent;
      if (pushes_left_[parent] != kNoWay) continue;
      pushes_left_[parent] = pushes_left_[queue[head]] + 1;
      queue.push_back(parent);
    }
  }
}

int NearSolutions::positions_within(int most_pushes) const {
  return static_cast<int>(std::ranges::count_if(search_.visited(), [&](int node) {
    return pushes_left_[node] <= most_pushes - search_.depth(node);
  }));
}

/// The chances of being at each node, by the box that was pushed last; one more stands for none.
class NearSolutions::Chances {
 public:
  Chances(int node_count, int boxes) : width_(boxes + 1), row_of_(node_count, -1) {}

  const std::vector<int>& nodes() const { return nodes_; }

  /// Valid until the next call.
  std::span<double> at(int node) {
    if (row_of_[node] < 0) {
      row_of_[node] = static_cast<int>(nodes_.size());
      nodes_.push_back(node);
      values_.resize(values_.size() + width_);
    }
    return std::span(values_).subspan(row_of_[node] * width_, width_);
  }

  /// Scales them to add up to 1, and gives what they added up to before.
  double normalise() {
    const double total = std::accumulate(values_.begin(), values_.end(), 0.0);
    for (double& value : values_) value /= total;
    return total;
  }

  void clear() {
    for (const int node : nodes_) row_of_[node] = -1;
    nodes_.clear();
    values_.clear();
  }

 private:
  std::size_t width_;
  std::vector<int> row_of_;
  std::vector<int> nodes_;
  std::vector<double> values_;
};

void NearSolutions::push_on(int node, std::span<const double> by_last_box, int most_left,
                            Chances& next) const {
  const std::span<const PushGraph::Edge> edges = graph_.edges(node);
  const std::span<const Square> boxes = graph_.boxes(node);
  for (std::size_t last = 0; last < by_last_box.size(); ++last) {
    if (by_last_box[last] == 0) continue;
    const auto appeal = [&](const PushGraph::Edge& edge) {
      return appeal_of(graph_, node, edge, last < boxes.size() ? boxes[last] : -1);
    };
    double total = 0;
    for (const PushGraph::Edge& edge : edges) total += appeal(edge);
    for (const PushGraph::Edge& edge : edges) {
      if (pushes_left_[edge.node] > most_left) continue;
      const std::span<const Square> after = graph_.boxes(edge.node);
      const auto pushed = std::ranges::find(after, edge.to) - after.begin();
      next.at(edge.node)[pushed] += by_last_box[last] * appeal(edge) / total;
    }
  }
}

double NearSolutions::odds_exponent(int most_pushes) const {
  // The chances hold for a player who is still on a solution, or has finished one. The chance of
  // that is kept apart, as a logarithm, since it can be too small for a double.
  const auto boxes = static_cast<int>(graph_.boxes(PushGraph::kStart).size());
  Chances now(graph_.size(), boxes);
  Chances next(graph_.size(), boxes);
  now.at(PushGraph::kStart).back() = 1;
  double exponent = 0;
  for (int pushes = 1; pushes <= most_pushes; ++pushes) {
    for (const int node : now.nodes()) {
      const std::span<const double> chances = now.at(node);
      if (graph_.is_solved(node)) {
        next.at(node).back() += std::accumulate(chances.begin(), chances.end(), 0.0);
      } else {
        push_on(node, chances, most_pushes - pushes, next);
      }
    }
    exponent -= std::log10(next.normalise());
    std::swap(now, next);
    next.clear();
  }
  return std::max(0.0, exponent);
}

}  // namespace sokoscope
