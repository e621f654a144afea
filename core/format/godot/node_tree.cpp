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

class NodeTreeBuilder {
 public:
  NodeTreeBuilder(GodotProject& project, PlaceIndex& places) : project_(project), places_(places) {}

  Result<std::vector<GodotNode>> build(const GodotFile& scene) && {
    nodes_.emplace_back();
    if (const Result<> done = add_scene(scene, 0, 0); !done) return done.error();
    for (GodotNode& node : nodes_) node.transform = transform_of(node);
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

  GodotTransform transform_of(const GodotNode& node) const {
    // A plain Node has no transform, and passes none on.
    if (!node.is_2d()) return {};
    const GodotTransform outer = node.parent < 0 ? GodotTransform() : nodes_[node.parent].transform;
    const GodotPoint position = godot_point(node.property("position").text).value_or(GodotPoint{});
    const GodotPoint scale = godot_point(node.property("scale").text).value_or(GodotPoint{1, 1});
    const double degrees = number_in(node.property("rotation_degrees").text).value_or(0);
    const double angle =
        number_in(node.property("rotation").text).value_or(degrees * std::numbers::pi / 180);
    const GodotTransform turn{outer.x_axis, outer.y_axis};
    return {turn.applied_to({scale.x * std::cos(angle), scale.x * std::sin(angle)}),
            turn.applied_to({-scale.y * std::sin(angle), scale.y * std::cos(angle)}),
            outer.applied_to(position)};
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
         type == "YSort" || is_tile_map();
}

Result<std::vector<GodotNode>> node_tree_of(const GodotFile& scene, GodotProject& project,
                                            PlaceIndex& places) {
  return NodeTreeBuilder(project, places).build(scene);
}

}  // namespace sokoscope
