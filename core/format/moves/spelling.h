#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/legend.h"
#include "core/model/level.h"

namespace sokoscope {

// What the writers of all formats share.

/// How the rows of a board are written.
struct RowStyle {
  Legend legend;
  char floor = ' ';  ///< where the legend has no value for it
  bool is_padded = false;
  std::string separator;
  bool drops_stand_ins = false;  ///< also those of cells that do not change

  /// Those that a level has unless it says otherwise; none where that is not known.
  std::optional<Ruleset> rules{};
};

/// A board's cells as they are written anew.
struct SpelledCells {
  std::vector<std::string> cells;  ///< by Grid::index_of; a stray symbol stays what it was
  std::vector<int> widths;         ///< by row: how many of its cells must be written
  std::vector<bool> is_faint;      ///< by row: its floor must be seen, or a reader would trim it
};

SpelledCells spelled_cells(const Level& level, const RowStyle& style);

/// By Grid::index_of, just the values in `legend`, for a format in which floor is never trimmed.
std::vector<std::string> cell_values(const Level& level, const Legend& legend);

/// Floor that a reader would trim, or take for the end of the board, is written as `-`.
std::vector<std::string> spelled_rows(const Level& level, const RowStyle& style = {});

/// The style of `board`, which are the lines that a board of a text pack stands on.
RowStyle style_of_rows(std::string_view board, const Legend& legend);

/// Fails with ErrorKind::LegendLacksValue, and names the kinds, where a cell of `levels` has no
/// value in `legend` and its usual symbol will not do: among numbers, or where that means something
/// else.
Result<> check_legend_covers(std::span<const Level> levels, const Legend& legend);

/// All levels but those that were over a limit, which have no board to write.
std::vector<const Level*> writable_levels(const Collection& collection,
                                          std::vector<std::string>& losses);

/// Says that `format` cannot hold the levels' notes and lists, if there are any.
void add_losses_of_text(const Collection& collection, std::string_view format,
                        std::vector<std::string>& losses);

/// Line ends become spaces.
std::string on_one_line(std::string_view text);

}  // namespace sokoscope
