#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/grid.h"
#include "core/review/search/keep_going.h"

namespace sokoscope {

/// How a level is nearly an earlier one.
struct Likeness {
  int earlier = 0;
  int orientation = 0;      ///< in which the earlier one lies as this one does; see `oriented`
  int differences = 0;      ///< cells whose wall, box or goal differs; the player does not count
  std::vector<Cell> cells;  ///< those of them that are on this level's grid, in reading order
};

/// "this is nearly the same as level 3, mirrored: they differ in 2 cells", for `earlier` "level 3".
std::string likeness_text(const Likeness& likeness, const std::string& earlier);

/// Finds levels that are the same but for a few cells, however turned or mirrored: one cell in six
/// of the floor, and at most four. It looks them up by parts of their boards, so the time grows
/// with their number and not with that of pairs.
class SimilarityIndex {
 public:
  /// The floor inside a level's walls with its boxes and goals, cropped. All else is wall.
  struct Interior {
    Grid grid;  ///< with the level's rules
    Cell corner;
    int floor = 0;
  };

  /// Levels are numbered from 0 as they come. A null grid takes a number and is like no other.
  void add(std::span<const Grid* const> grids);

  /// Among the earlier levels with the same rules: the nearest, and the first of several as near.
  /// Where very many are alike it tries only some. Cells may lie off the level's grid.
  std::optional<Likeness> earlier_like(int level) const;

  /// Whether any level is like `grid`, whatever its rules. This misses none.
  bool has_like(const Grid& grid) const;

 private:
  std::vector<int> candidates_for(const Grid& turned, int end, int most_for_key) const;

  std::vector<Interior> interiors_;

  /// Each entry is a key, then a candidate. Each run is sorted, and holds later levels than the one
  /// before it, and fewer.
  std::vector<std::vector<std::uint64_t>> runs_;
};

/// For each grid, `SimilarityIndex::earlier_like`. Empty once stopped.
std::vector<std::optional<Likeness>> find_similar(std::span<const Grid* const> grids,
                                                  const KeepGoing& keep_going = {});

}  // namespace sokoscope
