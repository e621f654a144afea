#include "core/review/search/push_graph.h"

#include <algorithm>

#include "core/analysis/reach.h"

namespace sokoscope {
namespace {

constexpr int kMostGraphBoxes = 64;
constexpr std::int64_t kMostDistanceEntries = 2'000'000;

/// What it costs to look a position up, in the unit of `work`.
constexpr int kLookUpWork = 40;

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
      reach_(layout_),
      next_reach_(layout_),
      table_(layout_, std::pmr::get_default_resource()),
      edges_(std::pmr::get_default_resource()),
      start_player_(start.player) {
  std::vector<Square> key = layout_.inside(start.boxes);
  layout_.set(key, kBox);
  reach_.run(layout_, start.player);
  layout_.clear(key, kBox);
  work_ = 16 * std::int64_t{layout_.square_count()} * (std::ssize(key) + 1);
  // A start with every box placed must not be taken for the end, so it gets a key of its own.
  const bool is_placed = std::ranges::all_of(key, [&](Square box) { return board.is_goal(box); });
  key.push_back(is_placed ? -1 : reach_.first());
  add(key);
}

std::span<const PushGraph::Edge> PushGraph::edges(int node) {
  if (nodes_[node].edges) return *nodes_[node].edges;
  const Key key = table_[node];
  layout_.set(boxes_of(key), kBox);
  reach_.run(layout_, node == kStart ? start_player_ : key.back());
  work_ += std::ssize(reach_.squares()) + kLookUpWork;
  found_.clear();
  for (const Square box : boxes_of(key)) {
    for (const int offset : layout_.offsets()) {
      const Square to = box + offset;
      if (!reach_.contains(box - offset) || layout_.has(to, kSolid | kDead)) continue;
      if (const std::optional<int> next = after(key, box, to)) found_.push_back({*next, box, to});
    }
  }
  layout_.clear(boxes_of(key), kBox);
  return nodes_[node].edges.emplace(edges_.add(found_));
}

std::optional<int> PushGraph::after(Key key, Square from, Square to) {
  if (freeze_.is_fatal_move(layout_, from, to)) return std::nullopt;
  layout_.clear(from, kBox);
  layout_.set(to, kBox);
  next_reach_.run(layout_, from);
  work_ += std::ssize(next_reach_.squares()) + kLookUpWork;
  layout_.clear(to, kBox);
  layout_.set(from, kBox);
  next_key_.assign(key.begin(), key.end());
  move_box(next_key_, from, to);
  next_key_.back() = next_reach_.first();
  const int node = add(next_key_);
  if (goal_distance(node) == kNoWay) return std::nullopt;
  return node;
}

int PushGraph::add(Key key) {
  const auto [node, is_new] = table_.insert(key);
  if (is_new) {
    nodes_.push_back({distance_.of(boxes_of(key))});
    work_ += 4 * std::ssize(key) * std::ssize(key);
  }
  return node;
}

}  // namespace sokoscope
