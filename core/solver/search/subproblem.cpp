#include "core/solver/search/subproblem.h"

#include <utility>

namespace sokoscope {
namespace {

/// Stands for kNoWay with a label, where no dead square keeps a box off. Sums of it still fit.
constexpr int kFarFromLabel = 1 << 19;

}  // namespace

Subproblem::Subproblem(Layout area, Motion direction, std::vector<Piece> from,
                       std::vector<Piece> to)
    : motion(direction),
      source_pieces(std::move(from)),
      target_pieces(std::move(to)),
      sources(area.squares_of(source_pieces)),
      targets(area.squares_of(target_pieces)),
      layout(std::move(area)),
      walls(layout),
      lone_box(layout, walls) {
  layout.clear(layout.floor(), kGoal);
  layout.set(targets, kGoal);
  std::vector<int> by_stance = lone_box.distances(targets, motion);
  mark_dead_squares(layout, by_stance);
  layout.fill(distance, layout.piece_count(), kNoWay);
  for (const Square square : layout.floor()) distance[square] = best_distance(by_stance, square);

  const int count = layout.square_count();
  for (Piece first = count; first < layout.piece_count(); first += count) {
    const std::span<const Piece> own(std::ranges::lower_bound(target_pieces, first),
                                     std::ranges::lower_bound(target_pieces, first + count));
    by_stance = lone_box.distances(layout.squares_of(own), motion);
    for (const Square square : layout.floor()) {
      distance[first + square] = std::min(best_distance(by_stance, square), kFarFromLabel);
    }
  }
}

Subproblem::Subproblem(const Task& task, Motion direction)
    : Subproblem(task.area, direction,
                 direction == Motion::Push ? task.box_pieces : task.goal_pieces,
                 direction == Motion::Push ? task.goal_pieces : task.box_pieces) {
  exits = task.exits;
}

}  // namespace sokoscope
