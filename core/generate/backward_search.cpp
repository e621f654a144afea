#include "core/generate/backward_search.h"

#include <algorithm>
#include <queue>
#include <tuple>
#include <unordered_set>

#include "core/review/search/goal_distance.h"
#include "core/review/search/region_table.h"

namespace sokoscope {
namespace {

/// The extra weight, in the promise, of a push that is needed only because boxes are in each
/// other's way.
constexpr int kDetourWeight = 2;

/// Where so many pushes are asked for, one of them outweighs any promise.
constexpr int kWeightOfWantedPush = 1000;

Square first_goal_of(const Board& board) {
  return board.square_of(board.cells_of(board.goals()).front());
}

class BackwardSearch {
 public:
  BackwardSearch(const Grid& room, const PullRequest& request, NodeMeter& meter)
      : room_(room),
        request_(request),
        meter_(meter),
        board_(room),
        layout_(board_, first_goal_of(board_)),
        goals_(layout_.inside(board_.goals())),
        table_(layout_),
        distance_(layout_, goals_) {}

  std::vector<PulledStart> run() && {
    add_solved_positions();
    int head = 0;
    const int exact_nodes = request_.most_nodes / 3 * 2;  // the breadth-first two thirds
    for (; head < size() && size() < exact_nodes && !meter_.is_spent(); ++head) {
      expand(head, true);
    }
    // Only a position whose parents have all been expanded is known in full.
    if (head < size() && nodes_[head].depth == request_.most_pushes) head = size();
    exact_depth_ = head < size() ? nodes_[head].depth : kNoWay;
    if (request_.must_exhaust && head < size()) return {};
    for (int node = head; node < size() && !meter_.is_spent(); ++node) enqueue(node);
    while (!queue_.empty() && size() < request_.most_nodes && !meter_.is_spent()) {
      const int node = std::get<2>(queue_.top());
      queue_.pop();
      const int first_new = size();
      expand(node, false);
      for (int child = first_new; child < size(); ++child) enqueue(child);
    }
    return best_starts();
  }

 private:
  struct Node {
    int parent = -1;
    int depth = 0;
    BoxStep push;               ///< that leads to the parent
    std::uint32_t unmoved = 0;  ///< a bit for each goal whose box some shortest way leaves alone
  };

  /// One for each region in which the player can end.
  void add_solved_positions() {
    for (const Square square : layout_.floor()) {
      if (layout_.has(square, kGoal)) continue;
      if (table_.insert(goals_, square).second)
        nodes_.push_back({.unmoved = ~std::uint32_t{0} >> (kMostGeneratedBoxes - goals_.size())});
    }
  }

  int size() const { return table_.size(); }
  std::span<const Square> boxes_at(int node) const { return table_.boxes(node); }
  bool reaches(int node, Square square) const { return table_.reaches(node, square); }

  std::uint32_t goal_bit(Square square) const {
    if (!layout_.has(square, kGoal)) return 0;
    return std::uint32_t{1} << (std::ranges::find(goals_, square) - goals_.begin());
  }

  void expand(int node, bool is_breadth_first) {
    const int depth = nodes_[node].depth + 1;
    if (depth > request_.most_pushes.value_or(kNoWay)) return;
    meter_.spend(1);
    const std::span<const Square> boxes = boxes_at(node);
    for (const Square box : boxes) {
      for (const Direction side : kDirections) {
        const auto [to, player] = layout_.shift(box, static_cast<int>(side), Motion::Pull);
        if (!reaches(node, to) || !reaches(node, player)) continue;
        const auto [number, is_new] = table_.insert_moved(node, box, to, player);
        if (is_new) nodes_.push_back({node, depth, {to, box}});
        Node& child = nodes_[number];
        if (is_breadth_first && child.depth == depth)
          child.unmoved |= nodes_[node].unmoved & ~goal_bit(box);
      }
    }
  }

  /// Counts, for each box off a goal, the axes along which only another box stops it from moving.
  int conflicts(std::span<const Square> boxes) {
    layout_.set(boxes, kBox);
    int count = 0;
    for (const Square box : boxes) {
      if (layout_.has(box, kGoal)) continue;
      for (const int offset : {1, layout_.stride()}) {
        const Flags ends = layout_.flags()[box - offset] | layout_.flags()[box + offset];
        count += (ends & kSolid) == kBox;
      }
    }
    layout_.clear(boxes, kBox);
    return count;
  }

  /// A position is novel if it is the first at its distance to have a box on some square.
  void enqueue(int node) {
    const std::span<const Square> boxes = boxes_at(node);
    const int distance = distance_.of(boxes);
    bool is_novel = false;
    for (const Square box : boxes)
      is_novel |= seen_.insert(distance * layout_.square_count() + box).second;
    queue_.emplace(is_novel, distance + kDetourWeight * conflicts(boxes), node);
  }

  /// Where the player starts, as far as the locked cells allow the position at all.
  std::optional<Square> player_for(int node) {
    std::vector<Square> places(layout_.floor().begin(), layout_.floor().end());
    std::erase_if(places, [&](Square place) { return !reaches(node, place); });
    for (const Cell cell : request_.locked) {
      const Square square = board_.square_of(cell);
      if (std::ranges::binary_search(boxes_at(node), square) != ((room_[cell] & kBox) != 0))
        return std::nullopt;
      const bool holds_player = (room_[cell] & kPlayer) != 0;
      std::erase_if(places, [&](Square place) { return (place == square) != holds_player; });
    }
    return places.empty() ? std::nullopt : std::optional(places.back());
  }

  /// Past the exact depth, only a box that starts off the goals is sure to be needed.
  bool may_have_idle_box(int node) const {
    if (nodes_[node].depth <= exact_depth_) return nodes_[node].unmoved != 0;
    return std::ranges::any_of(boxes_at(node), [&](Square box) { return layout_.has(box, kGoal); });
  }

  int least_pushes_of(int node) {
    const int depth = nodes_[node].depth;
    return depth <= exact_depth_ ? depth : std::max(exact_depth_, distance_.of(boxes_at(node)));
  }

  int promise_of(int node) {
    const std::span<const Square> boxes = boxes_at(node);
    const int depth = nodes_[node].depth;
    const int detours = depth <= exact_depth_ ? depth - distance_.of(boxes) : conflicts(boxes);
    return least_pushes_of(node) + kDetourWeight * detours;
  }

  std::vector<PulledStart> best_starts() {
    // A min-heap of the best starts so far, so the one to drop is on top. Most positions are too
    // shallow to be worth scoring.
    using Ranked = std::tuple<int, int, Square>;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> best;
    const int push_weight = request_.most_pushes ? kWeightOfWantedPush : 0;
    for (int node = size() - 1; node >= 0; --node) {
      const bool is_full = std::ssize(best) == request_.count;
      const int bar = is_full ? std::get<0>(best.top()) : 0;
      if (nodes_[node].depth * (1 + kDetourWeight + push_weight) <= bar || may_have_idle_box(node))
        continue;
      const int rank =
          promise_of(node) + (push_weight > 0 ? push_weight * least_pushes_of(node) : 0);
      const std::optional<Square> player = rank > bar ? player_for(node) : std::nullopt;
      if (!player) continue;
      if (is_full) best.pop();
      best.emplace(rank, node, *player);
    }
    std::vector<PulledStart> starts;
    for (; !best.empty(); best.pop()) {
      const auto [rank, node, player] = best.top();
      starts.push_back(start_at(node, player));
      starts.back().promise = promise_of(node);
    }
    std::ranges::reverse(starts);
    return starts;
  }

  PulledStart start_at(int node, Square player) {
    Position position{.player = player, .boxes = SquareSet(board_.square_count())};
    for (const Square box : boxes_at(node)) position.boxes.insert(box);
    PulledStart start{.grid = board_.grid_of(position),
                      .is_fewest = nodes_[node].depth <= exact_depth_,
                      .least_pushes = least_pushes_of(node)};
    for (; nodes_[node].parent >= 0; node = nodes_[node].parent)
      start.pushes.push_back(nodes_[node].push);
    return start;
  }

  const Grid& room_;
  const PullRequest& request_;
  NodeMeter& meter_;
  Board board_;
  Layout layout_;
  std::vector<Square> goals_;
  RegionTable table_;
  GoalDistance distance_;
  std::vector<Node> nodes_;
  int exact_depth_ = kNoWay;
  std::priority_queue<std::tuple<bool, int, int>> queue_;  ///< novelty, rank, node
  std::unordered_set<int> seen_;
};

}  // namespace

std::vector<PulledStart> hardest_starts(const Grid& room, const PullRequest& request,
                                        NodeMeter& meter) {
  if (std::ssize(room.cells()) == room.count(kWall) + room.count(kGoal)) return {};
  return BackwardSearch(room, request, meter).run();
}

}  // namespace sokoscope
