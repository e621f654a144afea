#pragma once

#include <span>

#include "core/trace/row_reader.h"

namespace sokoscope::trace {

// Questions about the rows of a frame, which may not all have been read yet.

int wall_count(const LogRow& row);
bool is_all_floor(const LogRow& row);
bool is_uniform(const LogRow& row);

/// Whether it has so many different unknown symbols that it must be text.
bool holds_words(const LogRow& row);

/// Whether the first and the last of what is not floor are walls.
bool has_wall_at_each_end(const LogRow& row);

/// Whether it could be the top of a walled board: three walls or more, and nothing else but floor.
bool is_outer_wall(const LogRow& row);

/// Whether some cell holds one of `flags`.
bool holds_any(std::span<const LogRow> rows, Flags flags);

/// Whether every row that is more than floor has a wall at each end.
bool has_side_walls(std::span<const LogRow> rows);

/// Whether rows are yet to come: there is no player so far, or no wall keeps it from the last row.
bool is_open_below(std::span<const LogRow> rows);

/// Whether `row` is a line such as `*******`, `+-----+` or a `$` prompt, and `inner` the outer wall
/// that it touches.
bool is_decoration(const LogRow& row, const LogRow& inner);

/// The columns from `indent` on, within the limit of a board's size.
Grid grid_of_rows(std::span<const LogRow> rows, int indent, int width);

/// The frame before, as it stood in the log. It is the guide to the next one.
struct PreviousFrame {
  Grid grid;
  int indent = 0;
  bool is_walled = true;

  /// Whether `row` is the row at `index` with a few cells changed at most.
  bool resembles(const LogRow& row, int index) const;

  /// Whether `row` has the walls of the row at `index`, in its first `columns`.
  bool has_same_walls(const LogRow& row, int index, int columns) const;

  /// Whether `row` has the walls and the length of the row at `index`.
  bool has_same_outline(const LogRow& row, int index) const;

  /// Whether the rows have the outline of its first rows, and there are more of those.
  bool starts_with(std::span<const LogRow> rows) const;
};

}  // namespace sokoscope::trace
