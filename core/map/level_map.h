#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/map/position_graph.h"
#include "core/playtest/attempts.h"

namespace sokoscope {

/// What is proven of a position. Only an incomplete map has unknown ones.
enum class Prospect : std::uint8_t { Winnable, Lost, Unknown };

struct PositionCount {
  int positions = 0;
  int winnable = 0;  ///< wins included
  int lost = 0;

  int unknown() const { return positions - winnable - lost; }
  bool operator==(const PositionCount&) const = default;
};

/// A replay or an attempt, as the positions after its pushes.
struct MapPath {
  std::string name;
  std::vector<int> positions;
};

/// The positions of a level, and what can be proven of them. All that it says is true of the level
/// even where it is not complete; its counts and lists may then lack positions.
class LevelMap {
 public:
  LevelMap(const Board& board, const Position& start, const SolverLimits& limits);

  const PositionGraph& graph() const { return graph_; }
  bool is_complete() const { return graph_.shortage() == Shortage::None; }

  Prospect prospect(int position) const { return prospects_[position]; }

  /// Of a winnable position. Where the map is not complete, fewer may do.
  int pushes_to_win(int position) const { return to_win_[position]; }

  /// A solution with the fewest pushes passes it.
  bool is_on_shortest_way(int position) const {
    return to_win_[position] >= 0 && graph_.depth(position) + to_win_[position] == to_win_[0];
  }

  const PositionCount& count() const { return count_; }
  int count_on_shortest_ways() const { return on_shortest_ways_; }

  /// By the fewest pushes from the start.
  const std::vector<PositionCount>& layers() const { return layers_; }

  /// A win with the fewest pushes, if one was found.
  std::optional<int> nearest_win() const { return nearest_win_; }

  /// The positions that every solution passes, in order, without the start and the win.
  const std::vector<int>& must_pass() const { return must_pass_; }

  /// The level's own lists, then each line of the attempts; none that makes no push.
  std::vector<MapPath> paths_of(const Level& level, std::span<const Attempt> attempts) const;

 private:
  void find_prospects();
  void find_must_pass();

  PositionGraph graph_;
  std::vector<Prospect> prospects_;
  std::vector<int> to_win_;  ///< -1 where no way is known
  PositionCount count_;
  int on_shortest_ways_ = 0;
  std::vector<PositionCount> layers_;
  std::optional<int> nearest_win_;
  std::vector<int> must_pass_;
};

/// Fails, with the reason, for a level that is in doubt or has a fault of structure.
Result<std::shared_ptr<const LevelMap>> map_level(const Level& level, const SolverLimits& limits);

}  // namespace sokoscope
