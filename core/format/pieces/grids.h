#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/format/layers/text_edits.h"
#include "core/format/literal/literal.h"
#include "core/format/reading/alphabet.h"

namespace sokoscope {

/// The width and height that stand beside a level, or above it.
struct DeclaredSize {
  const Literal* width = nullptr;
  const Literal* height = nullptr;
  bool is_shared = false;  ///< with other levels

  /// 0 where it is not declared.
  int columns() const;
  int rows() const;
};

/// The size among the items of `object`, else `outer`.
DeclaredSize declared_size_in(const Literal& object, DeclaredSize outer);

/// What says how wide a grid is.
enum class WidthSource : std::uint8_t {
  Stated,         ///< or shown by its rows, or by other levels of its length
  OneOfTwoSides,  ///< only closed walls can say which
  Shape,          ///< nothing but that some value walls in a room at this width
};

struct WrittenGrid {
  std::vector<TextEdits::Row> rows;  ///< a cell that is a string has its quotes
  bool is_of_characters = false;
  bool is_flat = false;
  bool fits_size = true;  ///< a flat array has as many cells as its size asks for
  Escapes escapes = Escapes::C;
  bool has_fixed_size = false;  ///< it is flat, and no size beside it could be made to grow
  WidthSource width_source = WidthSource::Stated;

  /// Of the longest row.
  int width() const;

  std::string_view unquoted(std::string_view cell) const;
  std::string value_of(std::string_view cell) const { return unescaped(unquoted(cell), escapes); }

  /// It holds nothing but 0 and 1, or false and true.
  bool is_mask() const;
};

/// Rows as strings or as lists, in one string or in a list; or a flat list or string that `size`
/// cuts into rows.
std::optional<WrittenGrid> grid_of(const Literal& value, const DeclaredSize& size,
                                   const Alphabet& alphabet);

/// A flat list of numbers that is written with the same count on each of its lines.
std::optional<WrittenGrid> grid_of_lines(const Literal& value);

}  // namespace sokoscope
