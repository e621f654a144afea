#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/review/difficulty.h"
#include "core/review/idle.h"
#include "core/solver/solver.h"

namespace sokoscope {

/// All that a review can tell of one board, without the levels around it.
struct BoardReview {
  std::optional<Difficulty> difficulty;
  std::string solution;  ///< the one with the fewest pushes that is known, in LURD; empty for none
  int pushes = 0;
  bool is_proven_fewest = false;

  // Sought only in a classic level whose pushes are proven to be the fewest. All can be walled up
  // together.
  std::vector<Cell> idle_boxes;
  std::vector<Cell> idle_floor;

  Cell player;  ///< places those cells on a copy of the board that has other margins
};

/// Enough to prove the fewest pushes of most small levels, in a fraction of a second.
inline constexpr std::uint64_t kQuickReviewNodes = 100'000;

/// The grid must have one player. `known` is a solution of it, or empty. The `limits` bound the
/// search for the fewest pushes; the rest is bounded by counts, and ended early only by
/// `keep_going`.
BoardReview review_board(const Grid& grid, const Moves& known,
                         const std::function<SolverLimits()>& limits,
                         const KeepGoing& keep_going = {});

/// Whether `pushes` are so much fewer than those of a stored solution that they spoil its idea.
constexpr bool is_shortcut(std::int64_t pushes, std::int64_t stored_pushes) {
  return pushes < stored_pushes && 4 * pushes <= 3 * stored_pushes;
}

// The messages of the review's findings.
std::string shortcut_text(int pushes, int stored_pushes);
std::string idle_box_text(const std::vector<Cell>& boxes);
std::string idle_floor_text(const std::vector<Cell>& floor, int pushes);
std::string spike_text(double figure, double height);

}  // namespace sokoscope
