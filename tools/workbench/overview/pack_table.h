#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tools/workbench/library/record_book.h"
#include "tools/workbench/shell/remark.h"

namespace sokoscope {

/// One level, and where to ask about it.
struct LevelFacts {
  LevelRef place;
  const Library& library;
  const Analysis& analysis;
  const RecordBook& records;

  const Level& level() const { return library.level(place); }
  const BoardVerdict& verdict() const { return analysis.verdict(place); }

  /// Both as far as the levels have been rated.
  std::optional<Difficulty> difficulty() const { return analysis.difficulty(place); }
  bool is_spike() const { return analysis.spike_height(place) > 0; }
};

struct PackColumn {
  /// Levels without one come last, in either direction.
  using SortKey = std::optional<std::variant<double, std::string>>;

  std::string_view title;
  float width = 0;  ///< 0 takes the room that is left
  bool is_number = false;
  Remark (*cell)(const LevelFacts&) = nullptr;
  SortKey (*key)(const LevelFacts&) = nullptr;
};

/// The first is the level's number, which is the pack's own order.
std::span<const PackColumn> pack_columns();

struct PackFilter {
  std::string_view title;
  bool (*keeps)(const LevelFacts&) = nullptr;
};

/// The first keeps every level.
std::span<const PackFilter> pack_filters();

/// How the user has set up the view of a pack. It holds from one pack to the next.
struct PackViewOptions {
  int column = 0;  ///< to sort by
  bool is_descending = false;
  int filter = 0;
  bool shows_thumbnails = false;
  int thumbnails_per_row = 1;  ///< as they were last drawn

  bool is_in_pack_order() const { return column == 0 && !is_descending; }
};

/// The indices of the levels that the options keep, in their order. `pack.place` names the pack.
std::vector<int> pack_rows(LevelFacts pack, const PackViewOptions& options);

}  // namespace sokoscope
