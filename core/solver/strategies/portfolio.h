#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/solver/features/hotspots.h"
#include "core/solver/planning/supply_area.h"
#include "core/solver/strategies/level_kind.h"
#include "core/solver/strategies/strategy.h"
#include "core/solver/strategies/strategy_table.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// The pushes of a solution; none if there is proven to be none.
using SearchAnswer = std::optional<Pushes>;

/// Runs strategies in turns on one graph, so that each profits from the deadlocks that the others
/// prove, and those of the two directions can meet. Turns are measured in Effort.
class Portfolio {
 public:
  /// One of `specs` must apply to any level, which Supply::SecondArea does not.
  Portfolio(const Task& task, std::span<const StrategySpec> specs, Budget& budget);

  /// Runs one turn of the strategy that is furthest behind its share of the effort. Returns none
  /// while the level is undecided.
  std::optional<SearchAnswer> take_turn();

  /// Divides the strategies among this portfolio and up to `others` more, and returns those of the
  /// others. This one keeps a complete strategy, so it can still prove a level unsolvable.
  std::vector<std::vector<StrategySpec>> split_among(int others);

 private:
  /// What the strategies of one direction have in common.
  struct Side {
    Side(const Task& task, Motion motion, Graph& graph, Budget& budget);

    Subproblem problem;
    Explorer explorer;
    std::optional<Hotspots> hotspots;
    std::optional<SupplyArea> largest_area;
  };

  struct Member {
    StrategySpec spec;
    Effort clock = 0;  ///< the effort that it has had, for each of its shares
    std::unique_ptr<Strategy> strategy;
  };

  Side& side_of(Motion motion);

  /// None if the level has no use for it.
  std::unique_ptr<Strategy> start(const StrategySpec& spec);

  const Task& task_;
  Budget& budget_;
  Graph graph_;
  Side forward_;
  Side backward_;
  LevelKind kind_;
  std::vector<Member> members_;
  unsigned seeds_ = 0;  ///< given to other portfolios
};

}  // namespace sokoscope
