#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/board.h"

namespace sokoscope {

/// Tests of many cases take every one in an optimised build, and one in this many elsewhere, as
/// under sanitizers.
#ifdef NDEBUG
inline constexpr int kThinning = 1;
#else
inline constexpr int kThinning = 12;
#endif

/// A small level, the same for a seed on every machine: one player and one to `most_boxes` boxes,
/// with as many goals. About half can be solved. The edge of the grid serves as its wall, and some
/// start solved or have parts that are walled off.
Grid random_tiny_level(std::uint32_t seed, int most_boxes = 3);

/// The judge of the deadlock tests and the solver. It visits every position that play can reach,
/// move by move, and knows nothing but the rule of play.
class Exhaustive {
 public:
  Exhaustive(const Board& board, const Position& start);

  /// Position 0 is the start.
  int count() const { return static_cast<int>(positions_.size()); }
  const Position& position(int index) const { return positions_[index]; }

  /// To a win from a position; none where it is lost.
  std::optional<int> fewest_moves(int index = 0) const;
  std::optional<int> fewest_pushes(int index = 0) const;
  bool can_win(int index = 0) const { return moves_[index] >= 0; }

 private:
  std::vector<Position> positions_;
  std::vector<int> moves_;
  std::vector<int> pushes_;
};

}  // namespace sokoscope
