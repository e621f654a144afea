#include "core/review/obvious_player.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace sokoscope {
namespace {

constexpr int kAppealOfProgress = 4;
constexpr int kAppealOfSameBox = 3;

constexpr std::int64_t kWorkForSampling = 40'000'000;
constexpr int kTriesForStage = 200;
constexpr int kPushesForTry = 25;

/// The exponent that is assumed for each push of the goal distance that no try got to.
constexpr double kExponentOfUnseenPush = 0.2;

/// Where the work runs out, that assumption weighs as much as so many stages that were sampled.
constexpr int kStagesOfAssumption = 4;

struct SampledPlayer {
  int node = PushGraph::kStart;
  Square last_box = -1;
};

/// Pushes until the goal distance is below `distance`, and says whether it got there.
bool gets_nearer(PushGraph& graph, SampledPlayer& player, int distance, std::mt19937& random) {
  for (int pushes = 0; pushes < kPushesForTry && graph.work() < kWorkForSampling; ++pushes) {
    const std::span<const PushGraph::Edge> edges = graph.edges(player.node);
    if (edges.empty()) return false;
    const auto appeal = [&](const PushGraph::Edge& edge) {
      return appeal_of(graph, player.node, edge, player.last_box);
    };
    int total = 0;
    for (const PushGraph::Edge& edge : edges) total += appeal(edge);
    int lot = static_cast<int>(random() % total);
    auto chosen = edges.begin();
    for (; lot >= appeal(*chosen); ++chosen) lot -= appeal(*chosen);
    player = {chosen->node, chosen->to};
    if (graph.goal_distance(player.node) < distance) return true;
  }
  return false;
}

}  // namespace

int appeal_of(const PushGraph& graph, int node, const PushGraph::Edge& push, Square last_box) {
  const bool is_progress = graph.goal_distance(push.node) < graph.goal_distance(node);
  return (is_progress ? kAppealOfProgress : 1) * (push.from == last_box ? kAppealOfSameBox : 1);
}

double sampled_odds_exponent(PushGraph& graph, const KeepGoing& keep_going) {
  const int stages = std::max(1, graph.goal_distance(PushGraph::kStart));
  std::mt19937 random(stages);
  std::vector<SampledPlayer> players(1);
  double exponent = 0;
  for (int left = stages; left > 0 && (!keep_going || keep_going()); --left) {
    // Once one has succeeded, a stage ends with its share of the work.
    const std::int64_t share = graph.work() + (kWorkForSampling - graph.work()) / left;
    std::vector<SampledPlayer> nearer;
    int tries = 0;
    for (; tries < kTriesForStage && graph.work() < (nearer.empty() ? kWorkForSampling : share);
         ++tries) {
      SampledPlayer player = players[tries % players.size()];
      if (gets_nearer(graph, player, left, random)) nearer.push_back(player);
    }
    if (nearer.empty() && tries == kTriesForStage)
      return exponent + std::log10(2.0 * kTriesForStage) + kExponentOfUnseenPush * left;
    if (nearer.empty()) {
      return exponent + left * (exponent + kExponentOfUnseenPush * kStagesOfAssumption) /
                            (stages - left + kStagesOfAssumption);
    }
    exponent += std::log10(tries / static_cast<double>(nearer.size()));
    players = std::move(nearer);
  }
  return exponent;
}

}  // namespace sokoscope
