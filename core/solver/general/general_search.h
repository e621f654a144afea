#pragma once

#include <deque>
#include <optional>
#include <tuple>
#include <vector>

#include "core/analysis/corrals.h"
#include "core/solver/general/push_bound.h"
#include "core/solver/search/frontier.h"

namespace sokoscope {

/// Searches from push to push under any rules: by A* for the fewest, and otherwise greedily.
///
/// For each arrangement of boxes it keeps the squares that the player has walked to, and for the
/// fewest moves at what cost. An arrival on such a square, at no less, can do nothing new and is
/// dropped. That needs no walk to be reversible. Nothing else is dropped but by sound tests, so to
/// finish without a solution is a proof.
class GeneralSearch {
 public:
  /// `game`, whose start is not won, and `bound` must outlive the search. For the fewest
  /// pushes, the bound must have been made for them.
  GeneralSearch(PackedGame& game, PushBound& bound, Objective objective, Budget& budget);

  /// Keeps the search, which has not begun, within `leeway` pushes of the arrangements on the way
  /// of `solution`.
  void keep_near(std::span<const Direction> solution, int leeway);
  bool has_left_out_pushes() const { return has_left_out_; }

  bool is_finished() const { return won_ >= 0 || frontier_.is_empty(); }

  /// Goes on from one more position.
  void advance();

  std::optional<Moves> solution() const;

 private:
  static constexpr int kWon = -1;
  static constexpr int kUnmeasured = -2;  ///< the push is made again when the node has its turn
  static constexpr int kNoPush = -1;

  struct Node {
    int arrangement = 0;  ///< or kWon, or kUnmeasured
    Square player = 0;
    int cost = 0;
    int parent = -1;
    Square stand = 0;  ///< where the walk from the parent ends
    int direction = kNoPush;
  };

  struct Known {
    PushBound::Measure bound;
    int detour = 0;  ///< the pushes from the solution that the search keeps near

    /// By number of a square: the least cost for the fewest moves, and otherwise a bit.
    std::uint32_t* visits = nullptr;
  };

  struct Entry {
    int rank = 0;
    int node = 0;

    bool operator<(const Entry& other) const {
      return std::tie(rank, other.node) < std::tie(other.rank, node);
    }
  };

  int add_arrangement(PackedBoxes boxes, int detour);
  void walk(const Node& node);
  std::optional<std::span<const Square>> boxes_to_move(const Node& node);
  void try_push(int parent, const PackedGame::Approach& approach);
  bool is_visited(const Node& node) const;
  int add_pushed(int parent);
  void add(const Node& node, PushBound::Measure measure);
  CellName greedy_cell(int steps) const;
  int cost_after(const Node& node, int moves, int pushes) const {
    return node.cost + pushes + (objective_ == Objective::FewestMoves ? moves : 0);
  }

  PackedGame& game_;
  PushBound& bound_;
  Objective objective_;
  Budget& budget_;
  std::vector<int> number_of_;  ///< by square of the area
  std::vector<std::uint32_t> no_visits_;
  PositionTable arrangements_;
  std::pmr::deque<Known> known_;
  Arena<std::uint32_t> visits_;
  std::pmr::deque<Node> nodes_;
  Frontier<Entry> frontier_;
  int won_ = -1;
  int leeway_ = kNoWay;
  bool has_left_out_ = false;
  std::vector<int> after_;  ///< the boxes after the last push

  // For the greedy search.
  std::vector<int> to_exit_;  ///< by square, were there only walls
  int exit_distance_ = 0;     ///< of the nearest square of the last walk

  // For PI-corrals.
  Layout layout_;
  Flood reach_;
  Corrals corrals_;
  std::vector<Square> squares_;
};

}  // namespace sokoscope
