#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/solver/search/search_state.h"
#include "core/solver/search/subproblem.h"

namespace sokoscope {

/// Tells whether every box can have a target of its own, and of its label, with the frozen boxes as
/// walls.
///
///     ######
///      $ **.#     The two on goals will never move, so nothing gets to the last goal.
///     ######
class TargetReach {
 public:
  /// Bit i stands for all targets whose number is i modulo 64.
  using Targets = std::uint64_t;

  TargetReach(const Subproblem& problem, Budget& budget);

  /// `frozen` are boxes of `state` that stand on targets, and `taken` are targets that may not be
  /// used. The player's reach is up to date.
  bool can_match(const SearchState& state, std::span<const Square> frozen,
                 std::span<const Square> taken = {});

  /// By square, the targets to which a lone box can go, with walls on the squares `blocked`.
  std::vector<Targets> by_square(std::span<const Square> blocked);

 private:
  using TargetsByStance = std::pmr::vector<Targets>;

  const TargetsByStance& table_for(std::span<const Square> frozen);
  void fill(TargetsByStance& table, std::span<const Square> blocked);
  bool place(int box, Targets& untried);

  const Subproblem& problem_;
  Budget& budget_;
  Layout layout_;
  SideMap sides_;
  std::vector<int> number_of_;  ///< by square of a target
  std::vector<Targets> of_label_;
  PositionTable frozen_sets_;
  std::vector<TargetsByStance> tables_;
  std::vector<Targets> reachable_;  ///< by box
  std::vector<int> owner_;          ///< by target
  Targets vacant_ = 0;
};

}  // namespace sokoscope
