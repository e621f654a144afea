#pragma once

#include <map>
#include <vector>

#include "core/format/layers/composition.h"
#include "core/format/pieces/finder.h"

namespace sokoscope {

/// How a file's numbers name a cell.
struct Coordinates {
  PairOrder order = PairOrder::ColumnRow;  ///< of bare pairs; never Either
  int origin = 0;                          ///< the number of the first row and column

  Cell cell_of(const WrittenPoint& point) const;

  /// Puts `cell` in the place of the point's numbers.
  void write(const WrittenPoint& point, Cell cell, TextEdits& edits) const;
};

/// A level's parts as layers.
struct Arrangement {
  LayeredLevel level;
  std::vector<const LevelPart*> parts;  ///< one for each layer
  std::vector<Doubt> doubts;
  Composition composition;
  std::ptrdiff_t unplaced_points = 0;  ///< of holes and the like, which did not fit the board
  bool is_edge_wall = false;           ///< it has a size, and no walls around it
};

/// The result points into `found`.
Arrangement arrange(const FoundLevel& found, const Coordinates& coordinates,
                    const ReadOptions& options, PlaceIndex& places);

struct ChosenCoordinates {
  Coordinates coordinates;

  /// By level, where another way of counting gives another board, and one typo is all that speaks
  /// against it.
  std::map<std::size_t, Doubt> doubts{};
};

/// Those in which the levels are soundest. Fails (ErrorKind::NeedsPairOrder) where two orders of a
/// pair do equally well, and give different boards.
Result<ChosenCoordinates> choose_coordinates(const std::vector<FoundLevel>& levels,
                                             const ReadOptions& options, PlaceIndex& places);

/// Makes the parts of a level add up to `board`.
Result<> edit_parts(const FoundLevel& found, const Arrangement& arrangement,
                    const Coordinates& coordinates, const Grid& board, const ReadOptions& options,
                    TextEdits& edits);

}  // namespace sokoscope
