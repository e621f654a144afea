#pragma once

#include <string>

#include "core/model/level.h"

namespace sokoscope {

/// The shortest solutions of one level that are known, as LURD with pushes in capitals.
struct BestSolutions {
  std::string by_moves;   ///< the fewest moves, then pushes; empty where none is known
  std::string by_pushes;  ///< the fewest pushes, then moves

  bool empty() const { return by_moves.empty(); }

  /// Keeps `solution` in each place where it is shorter.
  void offer(const std::string& solution);

  /// Offers the list, if it solves `grid`.
  void offer(const Grid& grid, const MoveList& list);

  bool operator==(const BestSolutions&) const = default;
};

int count_pushes(std::string_view lurd);

/// A list whose lines are as long as a text pack has them, so that it reads back as it is.
MoveList list_to_store(std::string title, std::string_view lurd);

/// Whether `with_best_solutions` wrote the list. It is known by its title, so a list that is
/// renamed becomes the author's.
bool is_stored_best(const MoveList& list);

/// `level` with `best`, which must solve it, in the place of the best solutions stored earlier.
/// No other list is changed, and none is added that is no shorter than a solution of the author's.
Level with_best_solutions(Level level, const BestSolutions& best);

}  // namespace sokoscope
