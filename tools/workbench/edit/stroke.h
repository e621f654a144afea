#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/edit/paint.h"

namespace sokoscope {

enum class Tool : std::uint8_t { Pencil, Line, Rectangle, Select };

/// What the user has picked up in the editor. It stays in hand from one level to the next.
struct EditTools {
  Brush brush = Brush::Wall;
  std::string label;  ///< by name, as each level has its own table; empty for none
  Tool tool = Tool::Pencil;
  Grid clip;  ///< what was copied last; it need not be a level
};

/// One drag of the pointer. Cells may lie off the grid, which then grows.
struct Stroke {
  std::vector<Cell> path;  ///< never empty
  bool erases = false;
  bool is_solid = false;  ///< fills a rectangle
};

/// What a stroke makes of the grid, and of the selection.
struct StrokeResult {
  Grown level;
  std::optional<Region> selection;
};
StrokeResult with_stroke(const Grid& grid, const std::optional<Region>& selection,
                         const EditTools& tools, const Stroke& stroke);

inline Cell shifted(Cell cell, Cell shift) {
  return {cell.row + shift.row, cell.column + shift.column};
}

}  // namespace sokoscope
