#pragma once

#include <span>
#include <vector>

#include "core/solver/search/explorer.h"
#include "core/solver/task.h"

namespace sokoscope {

/// A solution is its pushes: the walks between them follow.
struct Push {
  Square box = 0;
  int direction = 0;

  bool operator==(const Push&) const = default;
};

using Pushes = std::vector<Push>;

/// Spells out each box move of `path` with the fewest pushes.
Pushes pushes_along(const Task& task, Graph& graph, const SearchPath& path);

/// The pushes among `moves`.
Pushes pushes_of(const Board& board, Position position, std::span<const Direction> moves);

/// Joins `pushes`, which can be played from the start, by shortest walks, and walks on to the
/// nearest exit if there is one.
Moves moves_of(const Task& task, std::span<const Push> pushes);

}  // namespace sokoscope
