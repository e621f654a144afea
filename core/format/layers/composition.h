#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/format/layers/meanings.h"
#include "core/format/layers/place_index.h"
#include "core/format/pack.h"

namespace sokoscope {

/// Kinds that are scenery where the player cannot get.
inline constexpr Flags kSurfaceKinds = kHole | kHazard | kIce;

/// The board that a level's layers add up to.
struct Composition {
  Grid grid;
  Cell origin;  ///< the game's coordinates of cell 0,0
  TileMeanings meanings;
  std::vector<Stray> strays;
  std::vector<std::uint32_t> offsets;  ///< by the grid's indexes: of what matters most on the cell
  std::string over_limit;              ///< as in LevelSource
  bool is_open = false;                ///< the player can reach the edge

  /// Pieces on walls, on each other, off the map or out of reach, and the like. A sound level has
  /// none.
  int faults = 0;

  std::vector<Doubt> assumptions{};  ///< as in LevelSource
};

/// The board is the rectangle around the walls and pieces. What lies beyond it is scenery, and is
/// left out unless the walls are open. Things that cannot share a cell make it kUnknown.
Composition compose(const LayeredLevel& level, const ReadOptions& options);

/// With the place of every cell.
Level level_of(Composition composition, const LayeredLevel& layered, PlaceIndex& places);

/// The refusal of a file whose tiles mean too little to show any board. `subject` is such as "the
/// tiles of this map".
std::optional<Error> lack_of_legend(const Pack& pack, const ReadOptions& options,
                                    std::string_view subject);

/// Of the boards of one file together. Each cell has a place of its own, so it is fewer than a text
/// pack may hold.
inline constexpr std::size_t kMostComposedCells = std::size_t{1} << 24;

/// The refusal of a file that is past that.
Error too_many_cells(Place place);

/// "the board is wider than the limit of 1,000 cells"; empty where `range` is within it.
std::string side_limit_of(const CellRange& range);

}  // namespace sokoscope
