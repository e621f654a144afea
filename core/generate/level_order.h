#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/model/result.h"

namespace sokoscope {

inline constexpr int kMostGeneratedSide = 50;

/// Of difficulty or of pushes, with both ends.
struct FigureRange {
  double least = 0;
  double most = 0;

  bool holds(double value) const { return value >= least && value <= most; }

  /// The value at `share`, from 0 to 1, of the way through it.
  double at(double share) const { return least + (most - least) * share; }
};

/// Read "2..7", also with a dash or "to" between the ends. One number of pushes stands for exactly
/// those, and one difficulty for the half point on either side of it.
Result<FigureRange> parse_difficulty_range(std::string_view text);
Result<FigureRange> parse_push_range(std::string_view text);

/// The size counts the outer walls.
struct LevelOrder {
  int width = 10;
  int height = 10;
  int boxes = 4;
  std::optional<FigureRange> difficulty;
  std::optional<FigureRange> pushes;  ///< the fewest

  /// Reads "10x8" into the width and the height.
  Result<> set_size(std::string_view text);
};

/// "7x7 level with 2 boxes, a difficulty of 2 to 7 and 10 to 20 pushes".
std::string to_string(const LevelOrder& order);

/// Fails for an order that is past a limit, or that no level can meet for lack of room.
Result<> check_order(const LevelOrder& order);

}  // namespace sokoscope
