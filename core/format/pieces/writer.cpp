#include <fmt/core.h>

#include "core/format/pieces/arrangement.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

Result<> edit_points(const LevelPart& part, const std::vector<TileChange>& changes,
                     const Coordinates& coordinates, TextEdits& edits) {
  const PointList& list = *part.list;
  std::vector<std::string_view> items;
  int next_id = 0;
  for (const WrittenPoint& point : list.points) {
    items.push_back(point.text);
    if (point.id == nullptr) continue;
    next_id = std::max(next_id, whole_number_in(point.id->value).value_or(0) + 1);
  }
  std::set<int> removed;
  std::vector<std::string> added;
  for (const TileChange& change : changes) {
    const WrittenPoint& point = list.points[change.placement];
    if (change.kind == TileChange::Kind::Move) {
      coordinates.write(point, change.cell, edits);
    } else if (!list.is_list || list.has_keys || !list.others.empty()) {
      return export_only(
          fmt::format("\"{}\" is not a plain list, so what it holds can only be moved",
                      shortened(part.key, 40)));
    } else if (change.kind == TileChange::Kind::Remove) {
      removed.insert(change.placement);
    } else {
      TextEdits copy = edits.fresh();
      coordinates.write(point, change.cell, copy);
      if (point.id != nullptr) copy.replace(point.id->value, std::to_string(next_id++));
      added.push_back(copy.result(point.text));
    }
  }
  if (!removed.empty() || !added.empty()) edits.edit_list(items, removed, added, ",");
  return {};
}

/// `old_side` is that of the level's grid, if it has one. A declared side that differs from it is
/// something else, such as the size of a window.
Result<> grow_declared_side(const Literal* declared, int old_side, int needed,
                            const DeclaredSize& size, TextEdits& edits) {
  const int side = declared != nullptr ? whole_number_in(declared->value).value_or(0) : 0;
  if (side == 0 || side != old_side || needed <= side) return {};
  if (size.is_shared || size.width == size.height) {
    return export_only("the board outgrows a size that is not its own alone");
  }
  edits.replace(declared->value, std::to_string(needed));
  return {};
}

}  // namespace

Result<> edit_parts(const FoundLevel& found, const Arrangement& arrangement,
                    const Coordinates& coordinates, const Grid& board, const ReadOptions& options,
                    TextEdits& edits) {
  const LayeredLevel& level = arrangement.level;
  const Cell origin = arrangement.composition.origin;
  const bool is_unbounded = level.extent.empty() && (origin.row < 0 || origin.column < 0);
  const Result<BoardChanges> changes =
      changes_for(level, board, is_unbounded ? Cell{-kFarthest, -kFarthest} : Cell{}, options);
  if (!changes) return changes.error();
  for (int layer = 0; layer < std::ssize(level.layers); ++layer) {
    const LevelPart& part = *arrangement.parts[layer];
    Result<> done = part.grid
                        ? edit_grid_layer(level, layer, *changes, part.grid->rows, edits)
                        : edit_points(part, changes->layers[layer].changes, coordinates, edits);
    if (!done) return done;
  }
  const DeclaredSize& size = found.size;
  Result<> done =
      grow_declared_side(size.width, level.extent.width(), changes->board.right + 1, size, edits);
  if (!done) return done;
  return grow_declared_side(size.height, level.extent.height(), changes->board.bottom + 1, size,
                            edits);
}

}  // namespace sokoscope
