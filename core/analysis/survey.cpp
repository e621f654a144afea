#include "core/analysis/survey.h"

#include <algorithm>

#include "core/analysis/box_moves.h"
#include "core/analysis/box_paths.h"
#include "core/analysis/corrals.h"
#include "core/analysis/drag.h"
#include "core/analysis/freeze.h"
#include "core/analysis/router.h"

namespace sokoscope {
namespace {

Layout layout_with_boxes(const Board& board, const Position& position) {
  Layout layout(board, position.player);
  layout.set(layout.inside(position.boxes), kBox);
  return layout;
}

std::vector<int> distances_by_stance(const Board& board, const Layout& layout) {
  return LoneBox(layout, SideMap(layout)).distances(layout.inside(board.goals()), Motion::Push);
}

}  // namespace

SquareSet frozen_boxes(const Board& board, const Position& position) {
  Layout layout = layout_with_boxes(board, position);
  mark_dead_squares(layout, distances_by_stance(board, layout));
  SquareSet frozen(board.square_count());
  if (!layout.takes_classic_tests()) {
    std::vector<LabelledBox> boxes;
    for (const Square box : layout.inside(position.boxes)) {
      boxes.push_back({box, position.label_at(box)});
    }
    BoxPaths paths(board, position, layout);
    for (const LabelledBox box : paths.frozen_among(boxes)) frozen.insert(box.square);
    return frozen;
  }
  Freeze freeze;
  for (const Square box : freeze.among(layout, layout.inside(position.boxes))) frozen.insert(box);
  return frozen;
}

std::vector<Corral> corrals_of(const Board& board, const Position& position) {
  const Layout layout = layout_with_boxes(board, position);
  Flood reach(layout);
  reach.run(layout, position.player);
  Corrals corrals(layout);
  corrals.find(layout, layout.inside(position.boxes), reach);
  std::vector<Corral> found(corrals.count());
  for (int index = 0; index < corrals.count(); ++index) {
    Corral& corral = found[index];
    for (const Square square : corrals.area(index)) {
      corral.floor.push_back(board.cell_of(square));
      for (const int offset : layout.offsets()) {
        if (layout.has(square + offset, kBox))
          corral.fence.push_back(board.cell_of(square + offset));
      }
    }
    std::sort(corral.floor.begin(), corral.floor.end());
    std::sort(corral.fence.begin(), corral.fence.end());
    corral.fence.erase(std::unique(corral.fence.begin(), corral.fence.end()), corral.fence.end());
  }
  return found;
}

std::vector<int> push_distances(const Board& board, const Position& position) {
  const Layout layout(board, position.player);
  std::vector<int> distances(board.square_count(), -1);
  if (!board.uses_only(kPlainGround & ~kChains)) {
    const std::pmr::vector<int> least =
        BoxPaths(board, position, layout).distances(layout.inside(board.goals()));
    std::ranges::replace_copy(least, distances.begin(), kNoWay, -1);
    return distances;
  }
  const std::vector<int> by_stance = distances_by_stance(board, layout);
  for (const Square square : layout.floor()) {
    const int distance = best_distance(by_stance, square);
    if (distance != kNoWay) distances[square] = distance;
  }
  return distances;
}

SquareSet push_targets(const Board& board, const Position& position, Square box) {
  if (!board.uses_only(kPlainGround)) return DragSearch(board, position, box).targets();
  SquareSet targets(board.square_count());
  Layout layout = layout_with_boxes(board, position);
  if (!layout.has(box, kBox)) return targets;
  Flood reach(layout);
  reach.run(layout, position.player);
  int side = 0;
  while (side < 4 && !reach.contains(box + layout.offset(side))) ++side;
  if (side == 4) return targets;
  std::vector<Square> others = layout.inside(position.boxes);
  std::erase(others, box);
  layout.clear(box, kBox);
  SideMap sides(layout);
  sides.set_boxes(others);
  BoxMoves moves(layout);
  for (const Stop& stop : moves.find(layout, sides, box, side, Motion::Push)) {
    if (stop.square != box) targets.insert(stop.square);
  }
  return targets;
}

std::optional<Moves> push_to(const Board& board, const Position& position, Square box,
                             Square target) {
  if (!board.uses_only(kPlainGround)) return DragSearch(board, position, box, target).moves();
  Layout layout = layout_with_boxes(board, position);
  if (!layout.has(box, kBox)) return std::nullopt;
  if (box == target) return Moves{};
  Router router(layout);
  const std::optional<Moves> pushes = router.pushes(position.player, box, target);
  if (!pushes) return std::nullopt;
  Moves moves;
  Square player = position.player;
  for (const Direction direction : *pushes) {
    router.walk(player, box - board.offset(direction), moves);
    moves.push_back(direction);
    layout.clear(box, kBox);
    player = box;
    box += board.offset(direction);
    layout.set(box, kBox);
  }
  return moves;
}

}  // namespace sokoscope
