#pragma once

#include <array>
#include <optional>
#include <tuple>
#include <vector>

#include "core/analysis/router.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Takes one box somewhere in the fewest moves, walks around it included. Router goes by pushes,
/// and may send the player round half the level to save one.
class BoxRouter {
 public:
  /// By side of a box, the length of the player's walk there, or kNoWay.
  using Walks = std::array<int, 4>;

  struct Route {
    Pushes pushes;
    int moves = 0;
  };

  /// `problem` is a forward one. Routes lie among the boxes that `layout` has at the time.
  BoxRouter(const Subproblem& problem, Layout& layout, Budget& budget);

  /// The shortest route with at least one push, if it has fewer than `limit` moves.
  std::optional<Route> find(Square box, const Walks& walks, Square to, int limit);

  /// No route has fewer moves. kNoWay if there is none even without other boxes.
  int least_moves(Square box, Square to) { return best_distance(distances_to(to), box); }

 private:
  /// A push, and the walk before it.
  struct Step {
    int bound = 0;
    int moves = kNoWay;
    int stance = 0;
    int parent = -1;       ///< the stance before
    bool is_exact = true;  ///< else the walk around the box is still to be measured

    /// The heap has the lowest bound on top. There are no ties, so every standard library pops in
    /// the same order.
    bool operator<(const Step& other) const {
      return std::tie(other.bound, moves, stance, parent) <
             std::tie(bound, other.moves, other.stance, other.parent);
    }
  };

  std::span<const int> distances_to(Square to);
  int search(Square to);
  void go_on(int stance);
  void add(Square box, int side, int moves, int parent, bool is_exact);

  const Subproblem& problem_;
  Layout& layout_;
  Budget& budget_;
  Router router_;
  std::pmr::vector<std::pmr::vector<int>> distances_;  ///< by end, then stance, once asked for

  // Of the current search.
  std::span<const int> distance_;
  int limit_ = 0;
  std::vector<Step> queue_;
  std::pmr::vector<Step> reached_;  ///< by stance
  std::vector<int> touched_;
  Effort effort_ = 0;
};

}  // namespace sokoscope
