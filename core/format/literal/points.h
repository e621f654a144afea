#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/literal/literal.h"

namespace sokoscope {

/// Two whole numbers in a file: x and y, or a bare pair in its written order.
struct WrittenPoint {
  std::string_view text;  ///< all of it, as an item of its list
  std::string_view first;
  std::string_view second;
  bool is_bare = false;
  std::vector<std::string> names;  ///< what it says of its own kind, as in `type: "box"`
  int width =
      0;  ///< of the flat array, where `first` is an index into one and there is no `second`
  const Literal* id = nullptr;                      ///< a number that a copy must not share
  std::map<std::string, std::string> properties{};  ///< its other keys, such as `color`
};

/// `{x: 1, y: 2}`, `{row: 2, col: 1}`, `[1, 2]`, `Vector2(1, 2)`, `"1,2"`, or one of those under a
/// key such as `position`.
std::optional<WrittenPoint> point_of(const Literal& value);

struct PointList {
  std::vector<WrittenPoint> points;
  std::vector<std::string_view> others;  ///< its items that are no points
  bool is_list = true;                   ///< and not one point by itself
  bool has_keys = false;                 ///< on its items, so that none can be added
};

/// None unless `value` is a point, or holds one.
std::optional<PointList> points_of(const Literal& value);

/// `[17, 24]` or `17` as indexes into a flat array of that size. None unless all lie within its
/// outermost rows, which tells them from a pair, or on those where they `may_be_on_edge`.
std::optional<PointList> indexes_of(const Literal& value, int height, int width,
                                    bool may_be_on_edge);

/// Whether a key ends in the name of a column (`playerX`), of a row, or neither.
enum class KeyAxis : std::uint8_t { None, Column, Row };
KeyAxis axis_of(std::string_view key);

}  // namespace sokoscope
