#include "core/format/godot/bodies.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/format/layers/composition.h"
#include "core/format/literal/literal.h"

namespace sokoscope {
namespace {

using Corners = std::vector<GodotPoint>;

bool is_shape_node(const GodotNode& node) {
  return node.type == "CollisionShape2D" || node.type == "CollisionPolygon2D";
}

bool is_collision_shape(const GodotNode& node) {
  return is_shape_node(node) && node.property("disabled").text != "true";
}

Corners rectangle_around_zero(GodotPoint half) {
  return {{-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}};
}

/// Godot leaves a size out of the file where it is the default.
Corners corners_of_resource(std::string_view type, const GodotSection& shape, bool is_of_godot_3) {
  constexpr double kUsualRadius = 10;
  const double radius = number_in(shape.property("radius")).value_or(kUsualRadius);
  if (type == "RectangleShape2D") {
    if (const std::optional<GodotPoint> size = godot_point(shape.property("size"))) {
      return rectangle_around_zero({size->x / 2, size->y / 2});
    }
    return rectangle_around_zero(
        godot_point(shape.property("extents")).value_or(GodotPoint{kUsualRadius, kUsualRadius}));
  }
  if (type == "CapsuleShape2D") {
    // In Godot 3 the height is without the round ends.
    const double height = number_in(shape.property("height")).value_or(is_of_godot_3 ? 20 : 30);
    return rectangle_around_zero({radius, height / 2 + (is_of_godot_3 ? radius : 0)});
  }
  if (type == "ConvexPolygonShape2D") return godot_points(shape.property("points"));
  Corners corners;
  constexpr int kCornersOfCircle = 16;
  for (int corner = 0; corner < kCornersOfCircle && type == "CircleShape2D"; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / kCornersOfCircle;
    corners.push_back({radius * std::cos(angle), radius * std::sin(angle)});
  }
  return corners;
}

/// In the node's own coordinates.
Result<Corners> corners_of_shape(const GodotNode& node, GodotProject& project, Place place) {
  if (node.property("one_way_collision").text == "true") return Corners();
  if (node.type == "CollisionPolygon2D") {
    const bool is_hollow = node.property("build_mode").text == "1";
    return is_hollow ? Corners() : godot_points(node.property("polygon").text);
  }
  const GodotValue value = node.property("shape");
  const GodotSection* shape = value.file != nullptr ? value.file->resource(value.text) : nullptr;
  if (shape == nullptr) return Corners();
  const bool is_of_godot_3 = value.file->sections[0].attribute("format") == "2";
  if (shape->tag != "ext_resource") {
    return corners_of_resource(shape->attribute("type"), *shape, is_of_godot_3);
  }
  const Result<const GodotFile*> file = project.open(*shape, *value.file, place);
  if (!file) return file.error();
  if (*file == nullptr || (*file)->sections.empty()) return Corners();
  const std::vector<GodotSection>& sections = (*file)->sections;
  return corners_of_resource(sections[0].attribute("type"), sections.back(), is_of_godot_3);
}

/// The least and the greatest coordinates of some points, of which there is at least one.
std::pair<GodotPoint, GodotPoint> bounds_of(const Corners& corners) {
  const auto [left, right] = std::ranges::minmax(corners, {}, &GodotPoint::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &GodotPoint::y);
  return {{left.x, top.y}, {right.x, bottom.y}};
}

}  // namespace

bool is_body(const GodotNode& node) {
  return node.type.ends_with("Body2D") || node.type == "Area2D";
}

bool has_own_shapes(const GodotNode& node, const std::vector<GodotNode>& nodes) {
  return is_body(node) && std::ranges::any_of(node.children, [&](const auto& child) {
           return is_collision_shape(nodes[child.second]);
         });
}

bool is_disabled_body(const GodotNode& node, const std::vector<GodotNode>& nodes) {
  return is_body(node) && !has_own_shapes(node, nodes) &&
         std::ranges::any_of(node.children,
                             [&](const auto& child) { return is_shape_node(nodes[child.second]); });
}

std::vector<const GodotNode*> collision_shapes_of(const GodotNode& piece,
                                                  const std::vector<GodotNode>& nodes,
                                                  const std::set<const GodotNode*>& others) {
  std::vector<const GodotNode*> of_solids;
  std::vector<const GodotNode*> of_areas;
  for (std::vector<const GodotNode*> pending{&piece}; !pending.empty();) {
    const GodotNode& node = *pending.back();
    pending.pop_back();
    const bool has_shapes = has_own_shapes(node, nodes);
    for (const auto& [name, child] : node.children) {
      // An area under a body senses what is around it.
      const bool is_sensor = is_body(node) && nodes[child].type == "Area2D";
      if (is_sensor || others.contains(&nodes[child])) continue;
      if (!has_shapes) {
        pending.push_back(&nodes[child]);
      } else if (is_collision_shape(nodes[child])) {
        (node.type == "Area2D" ? of_areas : of_solids).push_back(&nodes[child]);
      }
    }
  }
  return of_solids.empty() ? of_areas : of_solids;
}

std::vector<GodotPoint> godot_points(std::string_view value) {
  const std::vector<std::string_view> numbers = godot_arguments(value);
  Corners points;
  for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
    points.push_back({number_in(numbers[at]).value_or(0), number_in(numbers[at + 1]).value_or(0)});
  }
  return points;
}

bool polygon_holds(const std::vector<GodotPoint>& corners, GodotPoint point) {
  bool is_inside = false;
  for (std::size_t at = 0; at < corners.size(); ++at) {
    const GodotPoint& a = corners[at];
    const GodotPoint& b = corners[(at + 1) % corners.size()];
    if ((a.y > point.y) == (b.y > point.y)) continue;
    if (point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y)) is_inside = !is_inside;
  }
  return is_inside;
}

Result<std::vector<BodyOutline>> outlines_of(const std::vector<const GodotNode*>& shapes,
                                             GodotProject& project, Place place) {
  std::vector<BodyOutline> outlines;
  for (const GodotNode* shape : shapes) {
    Result<Corners> corners = corners_of_shape(*shape, project, place);
    if (!corners) return corners.error();
    BodyOutline outline{std::move(*corners), shape->transform.origin};
    for (GodotPoint& corner : outline.corners) corner = shape->transform.applied_to(corner);
    if (!outline.corners.empty()) {
      const auto [least, most] = bounds_of(outline.corners);
      outline.middle = {(least.x + most.x) / 2, (least.y + most.y) / 2};
    }
    outlines.push_back(std::move(outline));
  }
  return outlines;
}

GodotPoint SceneGrid::middle_of(Cell cell) const {
  return transform.applied_to({(cell.column + 0.5) * cell_size.x, (cell.row + 0.5) * cell_size.y});
}

Cell SceneGrid::cell_at(GodotPoint point) const {
  const GodotPoint own = transform.undone_from(point);
  return {cell_along(own.y, cell_size.y), cell_along(own.x, cell_size.x)};
}

CoveredCells SceneGrid::cells_under(const BodyOutline& outline) const {
  constexpr double kLongestOfOneCell = 1.5;
  constexpr double kThinnestOfOneCell = 0.4;
  const Cell of_middle = cell_at(outline.middle);
  if (outline.corners.empty()) return {{of_middle}, false};
  Corners in_cells;
  CellRange range;
  for (const GodotPoint& corner : outline.corners) {
    const GodotPoint own = transform.undone_from(corner);
    in_cells.push_back({own.x / cell_size.x, own.y / cell_size.y});
    range.include(cell_at(corner));
  }
  const auto [least, most] = bounds_of(in_cells);
  const auto [shorter, longer] = std::minmax({most.x - least.x, most.y - least.y});
  if (longer < kLongestOfOneCell) {
    return {{of_middle},
            shorter >= kThinnestOfOneCell || polygon_holds(outline.corners, middle_of(of_middle))};
  }
  if (!side_limit_of(range).empty()) return {{of_middle}, false};
  CoveredCells covered{.cost = in_cells.size() * range.height() * range.width() / 4};
  if (covered.cost > kMostComposedCells) return covered;
  for (int row = range.top; row <= range.bottom; ++row) {
    for (int column = range.left; column <= range.right; ++column) {
      if (polygon_holds(in_cells, {column + 0.5, row + 0.5}))
        covered.cells.push_back({row, column});
    }
  }
  if (covered.cells.empty()) return {{of_middle}, false, covered.cost};
  return covered;
}

}  // namespace sokoscope
