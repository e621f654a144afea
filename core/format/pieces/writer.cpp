#include <fmt/core.h>

#include "core/format/pieces/arrangement.h"
#include "core/format/saving/surroundings.h"
#include "core/format/saving/values.h"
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
          fmt::format("pieces can be moved, but not added or removed, as \"{}\" is not a plain "
                      "list of coordinates",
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
    return export_only(
        "it would outgrow a declared size that other levels, or both its sides, share");
  }
  edits.replace(declared->value, std::to_string(needed));
  return {};
}

/// Fails where the level has other things than its layers, which would no longer fit them.
Result<> check_surroundings(const FoundLevel& found, const Arrangement& arrangement,
                            const BoardChanges& changes, std::string_view text,
                            const Syntax& syntax) {
  const CellRange& extent = arrangement.level.extent;
  const Composition& old = arrangement.composition;
  const Cell size{std::max(extent.height(), old.origin.row + old.grid.height()),
                  std::max(extent.width(), old.origin.column + old.grid.width())};
  const Cell new_size{std::max(size.row, changes.board.bottom + 1),
                      std::max(size.column, changes.board.right + 1)};
  if (size == new_size && !changes.moves_cells) return {};
  if (found.parts[0].grid && found.parts[0].grid->has_fixed_size && size != new_size) {
    return export_only(fmt::format("it would outgrow the {} rows of {} cells that it is written in",
                                   size.row, size.column));
  }
  std::vector<std::string_view> kept_in_step;
  for (const LevelPart* part : arrangement.parts) {
    kept_in_step.push_back(part->text);
    if (!part->list || part->list->is_list) continue;
    const WrittenPoint& point = part->list->points[0];  // its numbers may be two variables
    kept_in_step.push_back(point.first);
    if (!point.second.empty()) kept_in_step.push_back(point.second);
  }
  if (found.size.rows() == size.row) kept_in_step.push_back(found.size.height->value);
  if (found.size.columns() == size.column) kept_in_step.push_back(found.size.width->value);
  const bool has_own_object = found.object != nullptr && !found.is_in_code;
  return Surroundings(text, syntax, has_own_object ? found.object->text : text, kept_in_step)
      .check(kept_in_step[0], {size, new_size, size, changes.moves_cells});
}

}  // namespace

Result<> edit_parts(const FoundLevel& found, const Arrangement& arrangement,
                    const Coordinates& coordinates, const Grid& board, const ReadOptions& options,
                    TextEdits& edits) {
  LayeredLevel level = arrangement.level;
  std::erase_if(level.spare_tiles, [&](const GameTile& tile) {
    return !reads_usual_symbol(edits.text(), options.legend, tile.meaning.value_or(kFloor));
  });
  const Cell origin = arrangement.composition.origin;
  const bool is_unbounded = level.extent.empty() && (origin.row < 0 || origin.column < 0);
  const Result<BoardChanges> changes =
      changes_for(level, board, is_unbounded ? Cell{-kFarthest, -kFarthest} : Cell{}, options);
  if (!changes) return changes.error();
  const Syntax& syntax = syntax_of(edits.text(), options.file_name);
  if (Result<> fits = check_surroundings(found, arrangement, *changes, edits.text(), syntax);
      !fits) {
    return fits;
  }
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
