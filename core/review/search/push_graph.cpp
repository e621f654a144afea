#include "core/review/search/push_graph.h"

#include <algorithm>

#include "core/analysis/reach.h"

namespace sokoscope {
namespace {

constexpr int kMostGraphBoxes = 64;
constexpr std::int64_t kMostDistanceEntries = 2'000'000;

/// What it costs to look a position up, in the unit of `work`.
constexpr int kLookUpWork = 40;

/// And to work out how far one square is from one goal.
constexpr std::int64_t kWorkForDistance = 16;

}  // namespace

bool PushGraph::can_hold(const Board& board, const Position& start) {
  const SquareSet area = play_area(board, start.player);
  int boxes = 0;
  bool has_stranded_box = false;
  start.boxes.for_each([&](Square box) {
    boxes += area.contains(box);
    has_stranded_box |= !area.contains(box) && !board.is_goal(box);
  });
  int goals = 0;
  board.goals().for_each([&](Square goal) { goals += area.contains(goal); });
  return !has_stranded_box && boxes == goals && start.boxes.size() == board.goals().size() &&
         boxes <= kMostGraphBoxes &&
         std::int64_t{boxes} * board.square_count() <= kMostDistanceEntries;
}

PushGraph::PushGraph(const Board& board, const Position& start)
    : layout_(board, start.player),
      distance_(layout_, layout_.inside(board.goals())),
      table_(layout_),
      edges_(std::pmr::get_default_resource()) {
  add(table_.insert(layout_.inside(start.boxes), start.player));
  work_ += kWorkForDistance * layout_.square_count() * (std::ssize(boxes(kStart)) + 1);
  // A start with every box placed must not be taken for the end.
  if (goal_distance(kStart) == 0) table_.set_apart(kStart);
}

std::span<const PushGraph::Edge> PushGraph::edges(int node) {
  if (nodes_[node].edges) return *nodes_[node].edges;
  const std::span<const Square> standing = boxes(node);
  layout_.set(standing, kBox);
  found_.clear();
  for (const Square box : standing) {
    for (const Direction direction : kDirections) {
      const int side = static_cast<int>(opposite(direction));
      if (!table_.reaches(node, box + layout_.offset(side)) ||
          !layout_.can_shift(box, side, Motion::Push)) {
        continue;
      }
      const auto [to, player] = layout_.shift(box, side, Motion::Push);
      work_ += kLookUpWork + std::ssize(standing);
      if (freeze_.is_fatal_move(layout_, box, to)) continue;
      const int next = add(table_.insert_moved(node, box, to, player));
      if (goal_distance(next) != kNoWay) found_.push_back({next, box, to});
    }
  }
  layout_.clear(standing, kBox);
  return nodes_[node].edges.emplace(edges_.add(found_));
}

int PushGraph::add(std::pair<int, bool> inserted) {
  const auto [node, is_new] = inserted;
  if (!is_new) return node;
  const int sibling = table_.sibling(node);
  nodes_.push_back({sibling >= 0 ? goal_distance(sibling) : distance_.of(boxes(node))});
  const std::int64_t count = std::ssize(boxes(node)) + 1;
  work_ +=
      kLookUpWork + std::ssize(layout_.floor()) + layout_.square_count() / 8 + 4 * count * count;
  return node;
}

}  // namespace sokoscope
