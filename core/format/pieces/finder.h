#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "core/format/literal/points.h"
#include "core/format/pieces/grids.h"

namespace sokoscope {

/// A value that has a share in a board: a grid, or coordinates. One with neither is under the name
/// of a piece, but in no form that we read.
struct LevelPart {
  std::string key;
  std::string_view text;
  std::optional<Flags> meaning;  ///< of the key
  std::optional<WrittenGrid> grid;
  std::optional<PointList> list;
  Flags kinds = kFloor;     ///< that its points stand for; kUnknown for a point that means nothing
  bool is_overlay = false;  ///< a grid of things that stand on another
  bool has_overlay = false;
  std::string_view background{};    ///< of an overlay that was told by its shape: its empty cell
  std::string_view text_of_rows{};  ///< where `text` has only the columns of the points

  bool is_terrain() const;

  /// Its points are enough for a whole board, and each gives its kind by a number or a symbol.
  bool has_coded_kinds() const;

  /// Its points mean nothing in classic Sokoban, but are named as holes, an exit or the like.
  bool names_other_kind() const;

  bool has_pieces() const { return list && (kinds & (kPlayer | kBox | kGoal)); }
};

struct FoundLevel {
  const Literal* object = nullptr;  ///< whose keys are the level's; null where it shares them
  std::vector<LevelPart> parts;     ///< terrain first
  DeclaredSize size;
  bool is_in_code = false;        ///< its parts are variables, among a game's others
  bool is_sure = true;            ///< and not just walls, as any game may have
  bool has_layer_values = false;  ///< its upper grids have legends of their own; see `with_layer`
  std::string_view title{};       ///< of a level that is no object
};

struct FoundLevels {
  std::vector<FoundLevel> levels;            ///< in the order of the text
  std::vector<std::string_view> left_overs;  ///< pieces that belong to no board
  std::deque<Literal> gathered;              ///< objects that stand for levels across lists
};

/// The levels that are more than one plain grid. The result points into `root`.
FoundLevels find_levels(const Literal& root, const Legend& legend);

}  // namespace sokoscope
