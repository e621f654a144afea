#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/format/reading/lines.h"
#include "core/format/text/boards.h"

namespace sokoscope {

// Reading for ReadOptions::keeps_values: grids are found by their shape, whatever their values.

using ValueRow = std::vector<std::string_view>;

/// Collects grids as levels in which each value is a stray, up to a limit that is ample for working
/// a legend out.
class ValueGrids {
 public:
  /// Takes rows that have few values among them, as a board's do. A blank value is floor.
  void add_grid(std::span<const ValueRow> rows);

  /// Takes the grids among lines with no blank line between them, without their titles.
  void add_lines(std::span<const std::string_view> lines);

  bool is_full() const;
  Pack finish() &&;

 private:
  Pack pack_;
  std::size_t cells_ = 0;
};

Pack read_text_values(const Lines& lines);

}  // namespace sokoscope
