#include "core/analysis/deadlock.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/corral_search.h"
#include "core/analysis/corrals.h"
#include "core/analysis/freeze.h"
#include "core/analysis/general_deadlock.h"
#include "core/analysis/matching.h"

namespace sokoscope {
namespace {

constexpr int kMostCorralNodes = 400;

/// A node of a corral search floods the board, so larger boards get fewer.
constexpr int kMostCorralSteps = 2'000'000;

}  // namespace

struct DeadlockFinder::Tables {
  Tables(const Board& of, const Position& start)
      : board(of),
        layout(of, start.player),
        sides(layout),
        lone_box(layout, sides),
        dead(of.square_count()),
        reach(layout) {
    mark_dead_squares(layout, lone_box.distances(layout.inside(of.goals()), Motion::Push));
    if (!of.is_classic()) paths.emplace(of, start, layout);
    for (const Square square : layout.floor()) {
      if (layout.has(square, kDead) || (paths && paths->is_dead_for_all(square)))
        dead.insert(square);
    }
  }

  std::vector<Cell> cells_of(std::span<const Square> squares) const {
    std::vector<Cell> cells;
    cells.reserve(squares.size());
    for (const Square square : squares) cells.push_back(board.cell_of(square));
    std::sort(cells.begin(), cells.end());
    return cells;
  }

  std::optional<Deadlock> on_dead_squares(const Position& position) const {
    std::vector<Cell> cells;
    position.boxes.for_each([&](Square box) {
      if (layout.has(box, kDead | kWall) && !board.is_goal(box))
        cells.push_back(board.cell_of(box));
    });
    if (cells.empty()) return std::nullopt;
    return Deadlock{
        DeadlockKind::DeadSquare, cells, {}, the_boxes_at(cells) + " can never reach a goal"};
  }

  std::optional<Deadlock> frozen_off_goal(std::span<const Square> frozen) {
    const auto cut_off =
        std::ranges::find_if(frozen, [&](Square box) { return !layout.has(box, kGoal); });
    if (cut_off == frozen.end()) return std::nullopt;
    const Square box = *cut_off;
    const std::vector<Cell> cells = cells_of(freeze.around(layout, box));
    return Deadlock{DeadlockKind::Frozen,
                    cells,
                    {},
                    fmt::format("{} block each other for good, and {} is not a goal",
                                the_boxes_at(cells), to_string(board.cell_of(box)))};
  }

  std::optional<UnmatchedBoxes> crowd_among(std::span<const Square> boxes,
                                            std::span<const Square> frozen, Square player) {
    if (frozen.empty()) return find_unmatched_boxes(layout, lone_box, kWall, boxes, player);
    std::vector<Square> loose;
    std::ranges::set_difference(boxes, frozen, std::back_inserter(loose));
    sides.set_boxes(frozen);
    layout.set(frozen, kMark);
    std::optional<UnmatchedBoxes> unmatched = find_unmatched_boxes(
        layout, LoneBox(layout, sides, kWall | kMark), kWall | kMark, loose, player);
    layout.clear(frozen, kMark);
    return unmatched;
  }

  std::optional<Deadlock> unmatchable(std::span<const Square> boxes, std::span<const Square> frozen,
                                      Square player) {
    const std::optional<UnmatchedBoxes> unmatched = crowd_among(boxes, frozen, player);
    if (!unmatched) return std::nullopt;
    Deadlock found{DeadlockKind::Unmatchable, cells_of(unmatched->boxes),
                   cells_of(unmatched->goals)};
    if (found.area.empty()) {
      found.reason =
          fmt::format("{} can reach no goal by any pushes that the player can make{}",
                      the_boxes_at(found.boxes),
                      frozen.empty() ? "" : ", as boxes that can never move are in the way");
    } else {
      found.reason =
          fmt::format("these {} boxes can reach only {} goal{} between them", found.boxes.size(),
                      found.area.size(), found.area.size() == 1 ? "" : "s");
    }
    return found;
  }

  /// `layout` holds `boxes`.
  std::optional<Deadlock> lost_corral(std::span<const Square> boxes, Square player) {
    reach.run(layout, player);
    if (reach.squares().size() + boxes.size() == layout.floor().size()) return std::nullopt;
    if (!search) {
      layout.clear(boxes, kBox);
      search.emplace(layout, Motion::Push, std::pmr::get_default_resource());
      corrals.emplace(layout);
      layout.set(boxes, kBox);
    }
    int nodes_left = kMostCorralSteps / static_cast<int>(layout.floor().size());
    const auto is_lost = [&](std::span<const Square> fence) {
      search->set_position(fence, player);
      const CorralVerdict verdict = search->search(layout, std::min(nodes_left, kMostCorralNodes));
      nodes_left -= search->nodes() + 2;
      return verdict == CorralVerdict::Lost;
    };
    // A quick way out: where all the boxes together can be opened or solved, so can any part of
    // them.
    if (boxes.size() <= 8) {
      search->set_position(boxes, player);
      if (search->search(layout, std::min(nodes_left, 12)) == CorralVerdict::Open)
        return std::nullopt;
    }
    corrals->find(layout, boxes, reach);
    for (int corral = 0; corral < corrals->count() && nodes_left > 0; ++corral) {
      const std::span<const Square> fence = corrals->fence(layout, corral);
      if (is_lost(fence)) return corral_deadlock(fence);
      const std::size_t fence_size = fence.size();
      const std::span<const Square> cluster = corrals->cluster(layout, corral, reach);
      if (cluster.size() > fence_size && is_lost(cluster)) return corral_deadlock(cluster);
    }
    return std::nullopt;
  }

  Deadlock corral_deadlock(std::span<const Square> fence) const {
    Deadlock found{DeadlockKind::Corral, cells_of(fence), cells_of(search->area())};
    const bool is_one = fence.size() == 1;
    found.reason =
        fmt::format("{} {} the player out of an area, and every way of pushing {} loses",
                    the_boxes_at(found.boxes), is_one ? "shuts" : "shut", is_one ? "it" : "them");
    return found;
  }

  const Board& board;
  Layout layout;
  SideMap sides;
  LoneBox lone_box;
  SquareSet dead;
  Flood reach;
  Freeze freeze;
  std::optional<BoxPaths> paths;  ///< none on a classic board
  std::optional<Corrals> corrals;
  std::optional<CorralSearch> search;
};

DeadlockFinder::DeadlockFinder(const Board& board, const Position& start)
    : tables_(std::make_unique<Tables>(board, start)) {}

DeadlockFinder::~DeadlockFinder() = default;

const SquareSet& DeadlockFinder::dead_squares() const { return tables_->dead; }

std::optional<Deadlock> DeadlockFinder::find(const Position& position, DeadlockKind deepest) {
  Tables& tables = *tables_;
  if (tables.paths) {
    auto general = find_general_deadlock(tables.board, *tables.paths, position, deepest);
    if (general || !tables.layout.takes_classic_tests()) return general;
  }
  std::optional<Deadlock> found = tables.on_dead_squares(position);
  if (found || deepest == DeadlockKind::DeadSquare) return found;
  const std::vector<Square> boxes = tables.layout.inside(position.boxes);
  tables.layout.set(boxes, kBox);
  const std::span<const Square> frozen = tables.freeze.among(tables.layout, boxes);
  found = tables.frozen_off_goal(frozen);
  if (!found && deepest >= DeadlockKind::Unmatchable) {
    found = tables.unmatchable(boxes, frozen, position.player);
  }
  if (!found && deepest >= DeadlockKind::Corral) found = tables.lost_corral(boxes, position.player);
  tables.layout.clear(boxes, kBox);
  return found;
}

}  // namespace sokoscope
