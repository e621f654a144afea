#pragma once

#include <vector>

#include "core/format/layers/composition.h"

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
  CellRange board;  ///< where the new board lies
};

/// What makes the layers of `level` add up to `wanted`. A changed cell is built as the level builds
/// its other cells of that kind, floor tile and all, and a piece that went elsewhere is moved, so
/// that it keeps its properties. No cell goes above or left of `least`. Fails where the game has no
/// tile for a cell. The result points into `level`.
Result<BoardChanges> changes_for(const LayeredLevel& level, const Grid& wanted, Cell least,
                                 const ReadOptions& options);

/// The refusal of an edit that the game's file cannot take.
Error export_only(std::string message);

}  // namespace sokoscope
