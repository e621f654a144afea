#pragma once

#include <optional>

#include "core/analysis/box_paths.h"
#include "core/analysis/deadlock.h"

namespace sokoscope {

/// The part of DeadlockFinder that holds under all mechanics. `paths` are those of `board`.
std::optional<Deadlock> find_general_deadlock(const Board& board, BoxPaths& paths,
                                              const Position& position, DeadlockKind deepest);

/// "the boxes at row 1, column 2 and row 3, column 4".
std::string the_boxes_at(const std::vector<Cell>& cells);

}  // namespace sokoscope
