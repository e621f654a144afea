#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/solver/optimal/search_end.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Searches for the fewest moves from both ends. A node does not tell the squares of the player's
/// region apart. Instead it has a Step for each push or pull, with the fewest moves in which the
/// player gets to where that begins. Steps wait their turn, so most are never played, and the ways
/// into a node share its bounds and deadlock tests.
class FewestMovesSearch {
 public:
  /// `forward` has no dead box.
  FewestMovesSearch(const Task& task, const Subproblem& forward, Budget& budget);

  /// None if there is no solution.
  std::optional<Pushes> run();

 private:
  static constexpr int kNone = -1;

  /// Its squares are those of the image that the graph holds.
  struct Step {
    int node = 0;
    Square box = 0;
    Square stand = 0;
    int cost = kNoWay;   ///< the moves before it
    int parent = kNone;  ///< the step before it
  };

  /// What one direction knows of a node.
  struct Place {
    int first = kNone;  ///< of its steps, which lie together
    int count = 0;
    SearchEnd::Bounds bounds;
  };

  struct Side {
    Side(const Subproblem& problem, FewestMovesSearch& search);

    SearchEnd end;
    std::pmr::deque<Place> places;  ///< by node
    std::pmr::deque<Step> steps;
  };

  Side& opposite(const Side& side) { return &side == &forward_ ? backward_ : forward_; }
  void add_roots();
  void advance();
  void meet(Side& side, int node, Square player, int parent, int cost);
  const Place& place_of(Side& side, int node);
  void measure_walks(const SearchState& state);
  void lower_costs(Side& side, const Place& place, int parent, int cost);
  void note_best(int last_push, int last_pull);

  const Task& task_;
  Budget& budget_;
  Subproblem reverse_;
  Graph graph_;
  Stances stances_;
  Symmetries symmetries_;
  Side forward_;
  Side backward_;
  std::vector<int> walk_to_;  ///< by square of the graph's image
  std::vector<int> own_walks_;
  int best_length_ = kNoWay;
  std::vector<Step> best_pushes_;  ///< from the last
  std::vector<Step> best_pulls_;
};

}  // namespace sokoscope
