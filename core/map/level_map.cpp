#include "core/map/level_map.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/analysis/deadlock.h"
#include "core/format/moves/moves.h"
#include "core/lint/lint.h"

namespace sokoscope {
namespace {

/// The pushes of a graph, backwards.
class Predecessors {
 public:
  explicit Predecessors(const PositionGraph& graph) : begins_(graph.size() + 1) {
    for (int position = 0; position < graph.size(); ++position) {
      for (const int next : graph.successors(position)) ++begins_[next];
    }
    std::partial_sum(begins_.begin(), begins_.end(), begins_.begin());
    sources_.resize(begins_.back());
    for (int position = 0; position < graph.size(); ++position) {
      for (const int next : graph.successors(position)) sources_[--begins_[next]] = position;
    }
  }

  /// By position, the fewest pushes to one of the targets, or -1.
  std::vector<int> distances_to(std::vector<int> queue) const {
    std::vector<int> distances(begins_.size() - 1, -1);
    for (const int target : queue) distances[target] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const int position = queue[head];
      for (std::size_t push = begins_[position]; push < begins_[position + 1]; ++push) {
        if (distances[sources_[push]] >= 0) continue;
        distances[sources_[push]] = distances[position] + 1;
        queue.push_back(sources_[push]);
      }
    }
    return distances;
  }

 private:
  std::vector<std::size_t> begins_;
  std::vector<int> sources_;
};

/// The unfinished positions that have no box on a dead square: any of them may lead to a win.
std::vector<int> loose_ends_of(const PositionGraph& graph) {
  if (graph.shortage() == Shortage::None) return {};
  const DeadlockFinder deadlocks(graph.board(), graph.start());
  const auto is_dead = [&dead = deadlocks.dead_squares()](int packed) {
    return !PackedGame::is_in_hole(packed) && dead.contains(PackedGame::box_of(packed).square);
  };
  std::vector<int> ends;
  for (int position = 0; position < graph.size(); ++position) {
    if (graph.is_unfinished(position) && std::ranges::none_of(graph.boxes(position), is_dead)) {
      ends.push_back(position);
    }
  }
  return ends;
}

}  // namespace

LevelMap::LevelMap(const Board& board, const Position& start, const SolverLimits& limits)
    : graph_(board, start, limits), layers_(graph_.depth(graph_.size() - 1) + 1) {
  find_prospects();
  for (int position = 0; position < graph_.size(); ++position) {
    for (PositionCount* const sum : {&count_, &layers_[graph_.depth(position)]}) {
      ++sum->positions;
      sum->winnable += prospect(position) == Prospect::Winnable;
      sum->lost += prospect(position) == Prospect::Lost;
    }
    on_shortest_ways_ += is_on_shortest_way(position);
  }
  find_must_pass();
}

void LevelMap::find_prospects() {
  std::vector<int> wins;
  for (int position = 0; position < graph_.size(); ++position) {
    if (graph_.is_win(position)) wins.push_back(position);
  }
  if (!wins.empty()) nearest_win_ = wins.front();
  const Predecessors predecessors(graph_);
  to_win_ = predecessors.distances_to(std::move(wins));
  const std::vector<int> to_loose_end = predecessors.distances_to(loose_ends_of(graph_));
  prospects_.resize(graph_.size(), Prospect::Lost);
  for (int position = 0; position < graph_.size(); ++position) {
    if (to_loose_end[position] >= 0) prospects_[position] = Prospect::Unknown;
    if (to_win_[position] >= 0) prospects_[position] = Prospect::Winnable;
  }
}

/// Such positions are on every way to a win, so it is enough to go along one, and to see how far
/// ahead a detour can rejoin it. One that gets to a win or an unfinished position may never do so.
void LevelMap::find_must_pass() {
  if (!nearest_win_) return;
  const int length = graph_.depth(*nearest_win_);
  std::vector<int> way(length + 1);
  for (int position = *nearest_win_; position >= 0; position = graph_.parent(position)) {
    way[graph_.depth(position)] = position;
  }
  std::vector<bool> is_seen(graph_.size());
  int farthest = 0;
  for (int depth = 0; depth < length; ++depth) {
    if (depth > 0 && farthest == depth) must_pass_.push_back(way[depth]);
    for (std::vector<int> stack{way[depth]}; !stack.empty();) {
      const int position = stack.back();
      stack.pop_back();
      if (graph_.is_win(position) || graph_.is_unfinished(position)) return;
      for (const int next : graph_.successors(position)) {
        if (is_seen[next] || prospect(next) == Prospect::Lost) continue;
        is_seen[next] = true;
        if (const int at = graph_.depth(next); at <= length && way[at] == next) {
          farthest = std::max(farthest, at);
        } else {
          stack.push_back(next);
        }
      }
    }
  }
}

std::vector<MapPath> LevelMap::paths_of(const Level& level,
                                        std::span<const Attempt> attempts) const {
  std::vector<MapPath> paths;
  for (const MoveList& list : level.lists) {
    const Result<ParsedMoves> parsed = parse_moves(list);
    if (!parsed || list.is_reverse()) continue;
    paths.push_back({list.title.empty() ? "Moves" : list.title, graph_.path_of(parsed->moves)});
  }
  for (const Attempt& attempt : attempts) {
    for (const AttemptLine& line : attempt.lines) {
      paths.push_back({fmt::format("{}, attempt {}", attempt.tester, attempt.number),
                       graph_.path_of(line.moves)});
    }
  }
  std::erase_if(paths, [](const MapPath& path) { return path.positions.size() < 2; });
  return paths;
}

Result<std::shared_ptr<const LevelMap>> map_level(const Level& level, const SolverLimits& limits) {
  const LevelLint lint = lint_level(level, {}, {});
  if (lint.soundness == Soundness::Invalid || lint.soundness == Soundness::Unknown) {
    return Error{lint.fault};
  }
  const Board board(level.grid);
  try {
    return std::make_shared<const LevelMap>(board, board.position_of(level.grid).value(), limits);
  } catch (const OutOfBudget&) {
    return Error{"the memory limit does not hold even the start"};
  }
}

}  // namespace sokoscope
