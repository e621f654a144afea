#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "core/analysis/corrals.h"
#include "core/solver/optimal/detours.h"
#include "core/solver/pruning/corral_pruner.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Finds the least Detours of an easier game, in which a box leaves the board when it first stands
/// on a goal. Every solution plays that game too, so none has fewer.
///
/// In that game it cannot hurt to take a box off at once if it can get to a goal without a detour.
/// So only the boxes that are stuck are ever searched, which makes the positions few.
class ClearingSearch {
 public:
  struct Stage {
    std::vector<Square> boxes;    ///< those that are stuck
    std::optional<BoxMove> next;  ///< the push that leads to the next stage
  };

  /// `problem` must be the forward one.
  ClearingSearch(const Subproblem& problem, const Detours& detours, Square player, Budget& budget);

  /// If the search is finished and the board is not cleared, the level has no solution.
  bool is_finished() const { return has_cleared() || queue_.empty(); }
  bool has_cleared() const { return last_ >= 0; }

  /// A lower bound, which is exact once the board is cleared.
  int least_detours() const { return least_; }

  /// Tries one more push.
  void advance();

  /// From the start to the cleared board.
  std::vector<Stage> stages() const;

 private:
  struct Attempt {
    int parent = -1;
    int stance = 0;
  };

  BoxMove push_of(const Attempt& attempt) const;
  void visit(const Attempt& attempt);
  void expand(int node);
  void clear_free_boxes();
  bool can_leave(Square box, bool minds_walks);

  const Subproblem& problem_;
  const Detours& detours_;
  Budget& budget_;
  SearchState state_;
  Freeze freeze_;
  Corrals corrals_;
  CorralPruner pruner_;
  SideMap sides_;
  PositionTable positions_;
  std::pmr::deque<Attempt> arrivals_;  ///< by position
  /// By detours, and then by boxes.
  std::pmr::map<std::pair<int, std::size_t>, std::pmr::vector<Attempt>> queue_;
  std::vector<int> route_;     ///< the stances that `can_leave` has come to
  std::vector<SideSet> seen_;  ///< the same by square
  int least_ = 0;
  int last_ = -1;
};

}  // namespace sokoscope
