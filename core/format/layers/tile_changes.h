#pragma once

#include <vector>

#include "core/format/layers/composition.h"
#include "core/format/saving/checks.h"

namespace sokoscope {

/// On a grid, `cell` gets `tile`, or is emptied if that is null. In a list, the thing at
/// `placement` is removed, moved to `cell`, or copied there.
struct TileChange {
  enum class Kind : std::uint8_t { Set, Remove, Move, Copy };

  Kind kind = Kind::Set;
  Cell cell;
  const GameTile* tile = nullptr;
  int placement = -1;
};

struct LayerChanges {
  std::vector<TileChange> changes;
  const GameTile* filler = nullptr;  ///< for the cells that a grid grows by; null for a gap
};

struct BoardChanges {
  std::vector<LayerChanges> layers;
  CellRange board;           ///< where the new board lies
  bool moves_cells = false;  ///< the old board is shifted, mirrored or rotated
};

/// What makes the layers of `level` add up to `wanted`. A changed cell is built as the level builds
/// its other cells of that kind, floor tile and all, and a piece that went elsewhere is moved, so
/// that it keeps its properties. No cell goes above or left of `least`. Fails where the game has no
/// tile for a cell, or where one tile would become another of its kind. The result points into
/// `level`.
Result<BoardChanges> changes_for(const LayeredLevel& level, const Grid& wanted, Cell least,
                                 const ReadOptions& options);

}  // namespace sokoscope
