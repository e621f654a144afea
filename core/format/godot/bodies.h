#pragma once

#include <set>
#include <vector>

#include "core/format/godot/node_tree.h"
#include "core/model/cell.h"

namespace sokoscope {

/// An area, or a body of any kind.
bool is_body(const GodotNode& node);

/// Whether it is a body with a collision shape that is not disabled.
bool has_own_shapes(const GodotNode& node, const std::vector<GodotNode>& nodes);

/// Whether it is a body whose collision shapes, of which it has some, are all disabled.
bool is_disabled_body(const GodotNode& node, const std::vector<GodotNode>& nodes);

/// The shapes of a piece's own body, or else of the bodies under it, where solid ones go before
/// areas. Those in and under `others` are not its own.
std::vector<const GodotNode*> collision_shapes_of(const GodotNode& piece,
                                                  const std::vector<GodotNode>& nodes,
                                                  const std::set<const GodotNode*>& others);

/// The points of a `PackedVector2Array`.
std::vector<GodotPoint> godot_points(std::string_view value);

bool polygon_holds(const std::vector<GodotPoint>& corners, GodotPoint point);

/// A collision shape in the scene's coordinates.
struct BodyOutline {
  std::vector<GodotPoint> corners;  ///< none for a line, and for a shape whose file is missing
  GodotPoint middle;
};

/// An error is placed at `place`.
Result<std::vector<BodyOutline>> outlines_of(const std::vector<const GodotNode*>& shapes,
                                             GodotProject& project, Place place);

struct CoveredCells {
  std::vector<Cell> cells;
  bool is_exact =
      true;  ///< otherwise it is a thin or odd shape, and the cell is that of its middle
  std::size_t cost = 0;  ///< the work that it took, in cells tested against a rectangle
};

/// The cells of the board within the scene.
struct SceneGrid {
  GodotTransform transform;
  GodotPoint cell_size;

  GodotPoint middle_of(Cell cell) const;
  Cell cell_at(GodotPoint point) const;

  /// Those whose middles it holds. A shape of about a cell's size is on the cell of its own middle.
  CoveredCells cells_under(const BodyOutline& outline) const;
};

}  // namespace sokoscope
