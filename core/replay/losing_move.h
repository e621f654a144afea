#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/model/line.h"
#include "core/solver/solver.h"

namespace sokoscope::replay {

enum class Outlook : std::uint8_t { Winnable, Unknown, Lost };

/// What is proven of a line's frames. Every frame up to a winnable one is winnable, and every frame
/// from a lost one on is lost; those between the two bounds are unknown.
struct LosingMove {
  std::optional<int> last_winnable;
  std::optional<int> first_lost;
  Moves winning_line;       ///< from `last_winnable`; empty where that frame is won
  std::string reason;       ///< why `first_lost` is lost, worded as a Deadlock's reason
  std::vector<Cell> cells;  ///< what the reason speaks of

  /// Why frames are left unknown; None where none is, and in an interim result.
  Shortage shortage = Shortage::None;
  std::uint64_t nodes = 0;

  Outlook outlook_at(int frame) const;

  /// Move number `*first_lost` is proven to be the one that lost the level.
  bool is_exact() const { return last_winnable && first_lost == *last_winnable + 1; }
};

/// Bisects the line with the solver, on small budgets first, so that one hard position
/// does not use up the time. `limits.nodes` and the memory hold for each position;
/// `limits.keep_going` is told the nodes of all of them and ends the whole analysis. `on_bounds` is
/// called, on the same thread, whenever a bound has moved.
LosingMove find_losing_move(const Line& line, const SolverLimits& limits,
                            const std::function<void(const LosingMove&)>& on_bounds = {});

/// One sentence on the result: "Move 17 loses the level: ...", or what is left open.
std::string describe(const LosingMove& result, const Line& line);

}  // namespace sokoscope::replay
