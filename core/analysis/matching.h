#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/analysis/lone_box.h"

namespace sokoscope {

/// Boxes that can reach, all together, fewer goals than they are.
struct UnmatchedBoxes {
  std::vector<Square> boxes;
  std::vector<Square> goals;
};

/// Tries to give each of `boxes` a goal of its own that it could reach alone.
///
///     #######
///     #$ $ .#     Neither box can leave the wall, and there is one goal along it.
///
/// `lone_box` has `obstacles` as its obstacles, and `boxes` are the others. Gives up, with none,
/// after some passes over the board, and at once under mechanics outside kClassicTestsHold.
std::optional<UnmatchedBoxes> find_unmatched_boxes(const Layout& layout, const LoneBox& lone_box,
                                                   Flags obstacles, std::span<const Square> boxes,
                                                   Square player);

}  // namespace sokoscope
