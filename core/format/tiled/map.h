#pragma once

#include <string>
#include <vector>

#include "core/format/layers/layers.h"
#include "core/format/tiled/tile_block.h"

namespace sokoscope {

/// How one layer of the level stands in the file.
struct TiledLayer {
  const Literal* element = nullptr;
  Cell shift;  ///< the layer's offset, in cells
  std::vector<TileBlock> blocks;
  std::vector<const Literal*> objects;  ///< by the layer's placements
};

/// Its pointers are into the Literal that it was read from.
struct TiledMap {
  LayeredLevel level;
  std::vector<TiledLayer> layers;  ///< one for each of the level's
  double cell_width = 0;           ///< in the pixels that objects are placed by
  double cell_height = 0;
  bool is_infinite = false;
  std::string over_limit;  ///< as in LevelSource; the layers are then not read
  std::vector<Doubt> doubts;
  std::vector<Error> absences;  ///< files that would have named tiles which the legend does not
};

Result<TiledMap> read_tiled_map(const Literal& map, const ReadOptions& options, PlaceIndex& places);

/// Makes the map's layers add up to `board`.
Result<> edit_tiled_map(const Literal& root, const TiledMap& map, const Grid& board,
                        const ReadOptions& options, TextEdits& edits);

}  // namespace sokoscope
