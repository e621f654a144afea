#pragma once

#include <optional>
#include <random>
#include <tuple>
#include <vector>

#include "core/solver/features/assignment.h"
#include "core/solver/search/explorer.h"
#include "core/solver/search/move_generator.h"

namespace sokoscope {

/// The weights in a Climber's score, where lower is better. Each push of the cheapest assignment of
/// boxes to the aim adds 1 more.
struct ClimbStyle {
  int misplaced = 0;      ///< each box that is not where the aim has one
  int regions = 0;        ///< each separate stretch of free floor
  int blocked_loops = 0;  ///< each route around a free-standing wall that boxes block
  int old_ground = 0;     ///< a move to a square that was tried before, with as many misplaced
  int longest_move = 0;   ///< in pushes or pulls
  bool searches_corrals = true;
};

/// Greedy best-first search in one direction, towards any arrangement of the boxes. It keeps only
/// the best moves of each position, and breaks ties at random. Until the score improves, it moves
/// only boxes near its last move, so that one local problem is not solved again for every unrelated
/// move elsewhere.
class Climber {
 public:
  Climber(Explorer& explorer, std::minstd_rand& chance);

  /// Forgets the last climb, and begins one from all of `starts`. `aim` is ascending pieces.
  /// `tolls` gives for each piece what it adds to the score.
  void restart(std::span<const int> starts, std::span<const Square> aim, ClimbStyle style,
               std::vector<int> tolls);

  /// Tries one more move, and returns the path if that wins. Requires `has_moves()`.
  std::optional<SearchPath> advance();

  bool has_moves() const { return !queue_.empty(); }

  /// The best position of this climb, and the moves tried since it was found.
  int summit() const { return summit_; }
  int moves_in_vain() const { return moves_in_vain_; }

 private:
  struct Attempt {
    std::int64_t rank = 0;
    int parent = 0;
    BoxMove move;

    /// The heap has the lowest rank on top. There are no ties, so every standard library pops in
    /// the same order.
    bool operator<(const Attempt& other) const {
      return std::tie(other.rank, other.parent) < std::tie(rank, parent);
    }
  };

  void expand(int node, const BoxMove* last);
  std::span<const Square> boxes_to_move(const BoxMove* focus);
  void keep_best_attempts();
  int potential(Square square);
  bool is_old_ground(int misplaced, Square square);

  Explorer& explorer_;
  std::minstd_rand& chance_;
  MoveGenerator generator_;
  ClimbStyle style_;
  std::optional<Assignment> assignment_;
  std::vector<std::uint8_t> is_aim_;  ///< by piece
  std::vector<int> tolls_;
  std::optional<NodeSet> expanded_;
  std::pmr::vector<Attempt> queue_;
  std::pmr::vector<bool> tried_;  ///< by the number misplaced, then by square
  int summit_ = -1;
  int best_score_ = 0;
  int moves_in_vain_ = 0;

  // Of the current position.
  std::pmr::vector<Attempt> attempts_;
  std::vector<Square> near_boxes_;
  std::vector<int> potentials_;  ///< by square, once asked for
};

}  // namespace sokoscope
