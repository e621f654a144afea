#include "core/format/literal/points.h"

#include "core/format/literal/level_keys.h"
#include "core/format/reading/words.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

std::optional<WrittenPoint> point_of_numbers(std::string_view first, std::string_view second,
                                             bool is_bare) {
  if (!whole_number_in(first) || !whole_number_in(second)) return std::nullopt;
  return WrittenPoint{.first = first, .second = second, .is_bare = is_bare};
}

/// Whether two boxes that differ under this plain key may be of two kinds.
bool may_set_apart(std::string_view key) {
  return !is_one_of(
      key, {"id", "uid", "uuid", "index", "name", "key", "w", "h", "width", "height", "ongoal",
            "ontarget", "isongoal", "isontarget", "placed", "state", "filled", "occupied"});
}

std::optional<WrittenPoint> point_of_object(const Literal& object) {
  std::optional<WrittenPoint> inner;
  const Literal* column = nullptr;
  const Literal* row = nullptr;
  std::vector<std::string> names;
  std::map<std::string, std::string> properties;
  for (const Literal& item : object.items) {
    const std::string key = plain_key(item.key);
    if (is_one_of(key,
                  {"pos", "position", "on", "coord", "coords", "coordinates", "cell", "location",
                   "at", "xy", "id", "start", "tile", "gridpos", "gridposition"})) {
      if (!inner && (inner = point_of(item))) continue;
    }
    const bool is_wider = is_one_of(key, {"w", "h", "width", "height"}) && item.value != "1";
    if (item.is_group() || is_wider) return std::nullopt;
    // Of `x` and `startX`, the plain one counts. In three dimensions the board lies along x and z.
    const KeyAxis axis = key == "z" && (row == nullptr || row->value == "0") && item.value != "0"
                             ? KeyAxis::Row
                             : axis_of(item.key);
    const Literal*& taken = axis == KeyAxis::Column ? column : row;
    if (axis != KeyAxis::None && (taken == nullptr || key.size() <= plain_key(taken->key).size())) {
      taken = &item;
    }
    if (is_one_of(key, {"type", "kind", "name", "class", "tile", "entity"})) {
      names.push_back(item.string());
    }
    if (axis == KeyAxis::None && may_set_apart(key)) properties.emplace(item.key, item.string());
  }
  if (!inner && column != nullptr && row != nullptr) {
    inner = point_of_numbers(column->value, row->value, false);
  }
  if (!inner) return std::nullopt;
  inner->names.insert(inner->names.end(), names.begin(), names.end());
  inner->properties.merge(properties);
  if (object.number_at("id")) inner->id = object.find({"id"});
  return inner;
}

}  // namespace

KeyAxis axis_of(std::string_view key) {
  const std::vector<std::string> parts = parts_of_name(key);
  if (parts.empty()) return KeyAxis::None;
  if (is_one_of(parts.back(), {"x", "col", "column", "c"})) return KeyAxis::Column;
  return is_one_of(parts.back(), {"y", "row", "r"}) ? KeyAxis::Row : KeyAxis::None;
}

std::optional<WrittenPoint> point_of(const Literal& value) {
  std::optional<WrittenPoint> point;
  if (value.kind == Literal::Kind::String && value.value.size() < 24) {
    const std::vector<std::string_view> halves = split(value.value, ',');
    if (halves.size() == 2) point = point_of_numbers(trimmed(halves[0]), trimmed(halves[1]), true);
  } else if (!value.items.empty() && !value.items[0].key.empty()) {
    if (!value.is_code) point = point_of_object(value);
  } else if (value.items.size() == 2 && !value.items[0].is_group() && !value.items[1].is_group()) {
    const std::string_view type(value.text.data(), value.value.data());
    point = point_of_numbers(value.items[0].value, value.items[1].value,
                             !contains_any_case(type, "vec"));
  }
  if (point) point->text = value.text;
  return point;
}

std::optional<PointList> points_of(const Literal& value) {
  if (std::optional<WrittenPoint> point = point_of(value)) {
    return PointList{.points = {std::move(*point)}, .is_list = false};
  }
  PointList list;
  for (const Literal& item : value.items) {
    std::optional<WrittenPoint> point = point_of(item);
    list.has_keys |= !item.key.empty();
    if (!point) {
      list.others.push_back(item.text);
      continue;
    }
    if (!item.key.empty()) point->names.emplace_back(item.key);
    list.points.push_back(std::move(*point));
  }
  if (list.points.empty() || (list.has_keys && !list.others.empty())) return std::nullopt;
  return list;
}

std::optional<PointList> indexes_of(const Literal& value, int height, int width,
                                    bool may_be_on_edge) {
  PointList list{.is_list = value.is_group()};
  if (!value.items.empty() && !value.items[0].key.empty()) return std::nullopt;
  for (const std::string_view text : list.is_list ? cells_of(value) : std::vector{value.text}) {
    const int index = whole_number_in(text).value_or(-1);
    const bool is_on_edge = index < std::max(width, height) || index / width == height - 1;
    if (index < 0 || index / width >= height || (is_on_edge && !may_be_on_edge))
      return std::nullopt;
    list.points.push_back({.text = text, .first = text, .width = width});
  }
  return list.points.empty() ? std::nullopt : std::optional(std::move(list));
}

}  // namespace sokoscope
