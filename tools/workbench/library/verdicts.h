#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "core/model/grid.h"
#include "tools/app/check/run.h"

namespace sokoscope {

/// The best that is known of whether a board can be solved.
struct BoardVerdict {
  std::optional<Status> status;  ///< none until somebody has tried
  std::string solution;          ///< LURD; the one with the fewest pushes so far
  int pushes = 0;
  bool has_fewest_pushes = false;               ///< it is proven that no solution has fewer
  std::string reason;                           ///< why it is not Solved
  std::shared_ptr<const BoardReview> review{};  ///< null until one is made

  bool is_proven() const { return status && status != Status::Unknown; }
};

BoardVerdict verdict_of(const LevelResult& result, Objective objective);

/// What `moves` prove of the board: nothing, unless they solve it.
BoardVerdict verdict_of(const Grid& grid, const Moves& moves);

/// The sentence that says so, with the first cause.
std::string unknown_because(const Level& level);

/// Verdicts by the content of the board, so that they outlast reordering, renaming, undo and
/// reloading, and hold for every copy of a level.
class Verdicts {
 public:
  /// The reference is good for as long as this object lives, and follows what is learned.
  const BoardVerdict& of(const Grid& grid) { return entry_of(grid); }

  /// Keeps the better of `verdict` and what was known.
  void learn(const Grid& grid, const BoardVerdict& verdict);

  /// Goes up whenever something has been learned.
  int revision() const { return revision_; }

 private:
  struct Hash {
    std::size_t operator()(const Grid& grid) const { return grid.hash(); }
  };
  BoardVerdict& entry_of(const Grid& grid);

  std::unordered_map<Grid, BoardVerdict, Hash> by_board_;
  int revision_ = 0;
};

}  // namespace sokoscope
