#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/format/tiled/tile_sets.h"

namespace sokoscope {

/// Where objects stand: the size of a cell, and the offset of their layer, in pixels.
struct ObjectFrame {
  double cell_width = 0;
  double cell_height = 0;
  double x = 0;
  double y = 0;
  bool is_isometric = false;
  double drawn_width = 0;     ///< of a cell on the screen; on an isometric map it is another
  TileProperties properties;  ///< of the layer, and of the groups that it is in
};

struct TiledObject {
  enum class Shape : std::uint8_t { Cells, Outline, Text };

  GameTile tile;
  std::uint32_t number = 0;  ///< of the map's tile that it shows; 0 for none
  Shape shape = Shape::Cells;
  CellRange cells;
  std::optional<Error> absence;  ///< its template is missing
};

/// Reads the objects of a map, and each of their templates once.
class TiledObjects {
 public:
  /// The arguments must outlive this.
  TiledObjects(const TiledTileSets& tile_sets, const ReadOptions& options, PlaceIndex& places)
      : tile_sets_(tile_sets), options_(options), places_(places) {}

  Result<TiledObject> read(const Literal& object, const ObjectFrame& frame);

 private:
  struct Template {
    std::string text;
    Literal object;
    TiledTileSets tile_sets;
  };

  /// Null where its file is missing.
  Result<const Template*> template_named(const Literal& name);

  const TiledTileSets& tile_sets_;
  const ReadOptions& options_;
  PlaceIndex& places_;
  std::map<std::string, std::unique_ptr<Template>> templates_;
};

}  // namespace sokoscope
