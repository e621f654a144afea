#include "core/solver/hauling/fill_order.h"

#include <algorithm>

namespace sokoscope {
namespace {

// Scratch flags of the search's own layout, on which kBox is a goal that is still full.
constexpr Flags kWalked = kMark;
constexpr Flags kSupplied = kZone;  ///< a box can be pushed there

}  // namespace

std::vector<Square> fill_order_of(const Task& task) {
  Layout layout = task.area;
  layout.set(task.goals, kBox);
  std::vector<Square> supplied;  // a square comes again when the player gets to another side of it
  std::vector<Square> walked;
  const auto walk_from = [&](Square from) {
    if (layout.has(from, kSolid | kWalked)) return;
    layout.set(from, kWalked);
    for (walked = {from}; !walked.empty();) {
      const Square square = walked.back();
      walked.pop_back();
      layout.poll(square);
      for (const int offset : layout.offsets()) {
        const Square next = square + offset;
        if (layout.has(next, kSupplied)) supplied.push_back(next);
        if (layout.has(next, kSolid | kWalked)) continue;
        layout.set(next, kWalked);
        walked.push_back(next);
      }
    }
  };
  for (const Square box : task.boxes) walk_from(box);
  for (const Square box : task.boxes) {
    if (layout.has(box, kBox)) continue;
    layout.set(box, kSupplied);
    supplied.push_back(box);
  }

  std::vector<Square> order;
  for (std::size_t head = 0; head < supplied.size(); ++head) {
    layout.poll(head);
    for (const int offset : layout.offsets()) {
      const Square to = supplied[head] + offset;
      if (!layout.has(supplied[head] - offset, kWalked) || layout.has(to, kWall | kSupplied))
        continue;
      if (layout.has(to, kBox)) order.push_back(to);
      layout.clear(to, kBox);
      layout.set(to, kSupplied);
      supplied.push_back(to);
      walk_from(to);
    }
  }
  // Goals that no pull can empty are filled first.
  for (const Square goal : task.goals) {
    if (layout.has(goal, kBox)) order.push_back(goal);
  }
  std::ranges::reverse(order);
  return order;
}

}  // namespace sokoscope
