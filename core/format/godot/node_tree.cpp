#include "core/format/godot/node_tree.h"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "core/format/layers/neighbours.h"
#include "core/format/literal/literal.h"
#include "core/model/limits.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// Scenes within scenes multiply, so a small file could ask for any number.
constexpr std::size_t kMostNodeSections = 200'000;

// Godot 3 and 4 have different names for some properties; these take the first that is set.

std::string_view first_set(const GodotNode& node, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (const std::string_view text = node.property(key).text; !text.empty()) return text;
  }
  return {};
}

double number_of(const GodotNode& node, std::initializer_list<std::string_view> keys) {
  return number_in(first_set(node, keys)).value_or(0);
}

/// From a node's own coordinates to its parent's.
GodotTransform own_transform(const GodotNode& node) {
  const GodotPoint scale =
      godot_point(first_set(node, {"scale", "rect_scale"})).value_or(GodotPoint{1, 1});
  const double degrees = number_of(node, {"rotation_degrees", "rect_rotation"});
  const double angle =
      number_in(node.property("rotation").text).value_or(degrees * std::numbers::pi / 180);
  GodotTransform own{{scale.x * std::cos(angle), scale.x * std::sin(angle)},
                     {-scale.y * std::sin(angle), scale.y * std::cos(angle)}};
  if (!node.is_panel()) {
    own.origin = godot_point(node.property("position").text).value_or(GodotPoint{});
    return own;
  }
  const GodotPoint pivot =
      godot_point(first_set(node, {"pivot_offset", "rect_pivot_offset"})).value_or(GodotPoint{});
  const GodotPoint moved = own.applied_to(pivot);
  own.origin = {number_of(node, {"offset_left", "margin_left"}) + pivot.x - moved.x,
                number_of(node, {"offset_top", "margin_top"}) + pivot.y - moved.y};
  return own;
}

class NodeTreeBuilder {
 public:
  NodeTreeBuilder(GodotProject& project, PlaceIndex& places) : project_(project), places_(places) {}

  Result<std::vector<GodotNode>> build(const GodotFile& scene) && {
    nodes_.emplace_back();
    if (const Result<> done = add_scene(scene, 0, 0); !done) return done.error();
    for (int index = 0; index < std::ssize(nodes_); ++index) place_node(index);
    return std::move(nodes_);
  }

 private:
  /// The node at `path` from `root`. One that a missing scene would have brought is made.
  int node_at(int root, std::string_view path) {
    for (const std::string_view name : split(path, '/')) {
      if (name == ".") continue;
      const int next = static_cast<int>(nodes_.size());
      const int child = nodes_[root].children.try_emplace(std::string(name), next).first->second;
      if (child == next) nodes_.push_back({.name = std::string(name), .parent = root});
      root = child;
    }
    return root;
  }

  Error past_limit(std::string message) {
    return {std::move(message), places_.at(offset_), {}, ErrorKind::OverLimit};
  }

  /// The first node of `scene` describes the node `root`.
  Result<> add_scene(const GodotFile& scene, int root, int depth) {
    if (depth > kMaxGroupDepth) {
      return past_limit(fmt::format("scenes are nested deeper than the limit of {}, or in a ring",
                                    kMaxGroupDepth));
    }
    for (const GodotSection& section : scene.sections) {
      if (depth == 0) offset_ = places_.offset_of(section.tag) - 1;
      if (++sections_ + nodes_.size() > 2 * kMostNodeSections) {
        return past_limit(
            fmt::format("the scene is past the limit of {} nodes", grouped(kMostNodeSections)));
      }
      if (section.tag != "node") continue;
      const std::string parent = section.attribute("parent");
      const int index =
          parent.empty() ? root : node_at(node_at(root, parent), section.attribute("name"));
      if (Result<> done = add_instance(section, scene, index, depth); !done) return done;
      GodotNode& node = nodes_[index];
      if (index == 0) node.name = section.attribute("name");
      if (std::string type = section.attribute("type"); !type.empty()) node.type = std::move(type);
      node.parts.push_back({&section, &scene});
      node.offset = offset_;
    }
    return {};
  }

  Result<> add_instance(const GodotSection& section, const GodotFile& scene, int index, int depth) {
    const GodotSection* resource = scene.resource(section.attribute("instance"));
    if (resource == nullptr) return {};
    nodes_[index].scenes.push_back(stem_of_path(resource->attribute("path")));
    const Result<const GodotFile*> file = project_.open(*resource, scene, places_.at(offset_));
    if (!file) return file.error();
    if (*file != nullptr) return add_scene(**file, index, depth + 1);
    nodes_[index].missing_scene = resource->attribute("path");
    return {};
  }

  /// Its parent has been placed.
  void place_node(int index) {
    GodotNode& node = nodes_[index];
    // A plain Node has no transform, and passes none on.
    if (!node.is_2d() && !node.is_panel()) return;
    const bool has_parent = node.parent >= 0 && node.property("top_level").text != "true";
    const GodotTransform outer = has_parent ? nodes_[node.parent].transform : GodotTransform();
    const GodotTransform own = own_transform(node);
    const GodotTransform turn{outer.x_axis, outer.y_axis};
    node.transform = {turn.applied_to(own.x_axis), turn.applied_to(own.y_axis),
                      outer.applied_to(own.origin)};
    if (has_parent) node.floating_control = nodes_[node.parent].floating_control;
    const bool is_anchored =
        number_of(node, {"anchor_left"}) != 0 || number_of(node, {"anchor_top"}) != 0;
    const bool is_laid_out = has_parent && nodes_[node.parent].type.ends_with("Container");
    if (node.is_panel() && (is_anchored || is_laid_out)) node.floating_control = index;
  }

  GodotProject& project_;
  PlaceIndex& places_;
  std::vector<GodotNode> nodes_;
  std::size_t sections_ = 0;
  std::size_t offset_ = 0;  ///< of the section of the level's own file that is being read
};

}  // namespace

std::optional<GodotPoint> godot_point(std::string_view value) {
  const std::vector<std::string_view> arguments = godot_arguments(value);
  if (arguments.size() != 2 || !number_in(arguments[0]) || !number_in(arguments[1])) {
    return std::nullopt;
  }
  return GodotPoint{*number_in(arguments[0]), *number_in(arguments[1])};
}

GodotPoint GodotTransform::applied_to(GodotPoint point) const {
  return {origin.x + point.x * x_axis.x + point.y * y_axis.x,
          origin.y + point.x * x_axis.y + point.y * y_axis.y};
}

GodotPoint GodotTransform::undone_from(GodotPoint point) const {
  const double area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
  if (area == 0) return {};
  const GodotPoint from{point.x - origin.x, point.y - origin.y};
  return {(from.x * y_axis.y - from.y * y_axis.x) / area,
          (from.y * x_axis.x - from.x * x_axis.y) / area};
}

GodotValue GodotNode::property(std::string_view key) const {
  for (std::size_t count = parts.size(); count > 0; --count) {
    const auto& part = parts[count - 1];
    const std::string_view text = part.section->property(key);
    if (!text.empty()) return {text, part.file};
  }
  return {};
}

bool GodotNode::is_tile_map() const {
  if (!type.empty()) return type == "TileMap" || type == "TileMapLayer";
  return !property("tile_data").text.empty() || !property("tile_map_data").text.empty() ||
         !property("layer_0/tile_data").text.empty();
}

bool GodotNode::is_2d() const {
  return type.empty() || type.ends_with("2D") || type == "Sprite" || type == "AnimatedSprite" ||
         type == "YSort" || type == "CanvasGroup" || type == "BackBufferCopy" ||
         type == "CanvasModulate" || is_tile_map();
}

bool GodotNode::is_panel() const {
  return type == "Control" || type == "Panel" || type.ends_with("Rect") ||
         type.ends_with("Container");
}

Result<std::vector<GodotNode>> node_tree_of(const GodotFile& scene, GodotProject& project,
                                            PlaceIndex& places) {
  return NodeTreeBuilder(project, places).build(scene);
}

}  // namespace sokoscope
