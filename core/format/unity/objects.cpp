#include "core/format/unity/objects.h"

#include <cmath>

#include "core/format/literal/literal.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

std::string without_copy_marks(std::string_view name) {
  while (name.ends_with(')') && holds(name, '(')) {
    const std::string_view mark = name.substr(name.rfind('('));
    if (mark != "(Clone)" && !is_digit(mark[1])) break;
    name = trimmed_end(name.substr(0, name.size() - mark.size()));
  }
  return std::string(name);
}

UnityPose local_pose(const UnityComponent& transform) {
  const auto [x, y, z] = unity_point(transform["m_LocalRotation"]);
  const double w = transform["m_LocalRotation"]["w"].number(1);
  UnityPose pose{unity_point(transform["m_LocalPosition"]),
                 {{{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)},
                   {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)},
                   {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)}}}};
  const UnityPoint scale = unity_point(transform["m_LocalScale"], 1);
  for (int axis = 0; axis < 3; ++axis) {
    for (double& part : pose.axes[axis]) part *= scale[axis];
  }
  return pose;
}

UnityBounds bounds_of(const UnityPose& pose, const UnityPoint& middle, const UnityPoint& size) {
  constexpr double kMostSlant = 0.05;
  UnityBounds bounds{pose.at(middle)};
  for (int axis = 0; axis < 3; ++axis) {
    double longest = 0;
    double sum = 0;
    for (int along = 0; along < 3; ++along) {
      const double length = std::abs(pose.axes[axis][along] * size[axis]);
      bounds.size[along] += length;
      longest = std::max(longest, length);
      sum += length;
    }
    bounds.is_aslant |= sum > longest * (1 + kMostSlant);
  }
  return bounds;
}

bool is_collider(const UnityComponent* component) {
  return component->type.find("Collider") != std::string::npos ||
         component->type == "CharacterController";
}

/// Gives the objects below `parent` their poses in the world.
void place_children(std::vector<UnityObject>& objects, int parent, int depth,
                    std::vector<bool>& is_placed_yet) {
  is_placed_yet[parent] = true;
  if (depth == kDeepestLiteral) objects[parent].children.clear();
  const UnityPose turn{.axes = objects[parent].pose.axes};
  for (const int child : objects[parent].children) {
    UnityPose& pose = objects[child].pose;
    pose.origin = objects[parent].pose.at(pose.origin);
    for (UnityPoint& axis : pose.axes) axis = turn.at(axis);
    place_children(objects, child, depth + 1, is_placed_yet);
  }
}

}  // namespace

UnityPoint unity_point(const UnityValue& value, double fallback) {
  return {value["x"].number(fallback), value["y"].number(fallback), value["z"].number(fallback)};
}

UnityPoint UnityPose::at(const UnityPoint& local) const {
  constexpr double kEdgeOfWorld = 1e12;
  UnityPoint point = origin;
  for (int along = 0; along < 3; ++along) {
    for (int axis = 0; axis < 3; ++axis) point[along] += axes[axis][along] * local[axis];
    if (!(std::abs(point[along]) < kEdgeOfWorld)) point[along] = kEdgeOfWorld;
  }
  return point;
}

const UnityComponent* UnityObject::find(std::string_view type) const {
  const auto found = std::ranges::find(components, type, &UnityComponent::type);
  return found == components.end() ? nullptr : *found;
}

bool UnityObject::has_body() const {
  return is_opaque || std::ranges::any_of(components, [](const UnityComponent* each) {
           return is_collider(each) || each->type.ends_with("Renderer") ||
                  each->type == "MeshFilter";
         });
}

const UnityComponent* UnityObject::solid_collider() const {
  const auto found = std::ranges::find_if(components, [](const UnityComponent* each) {
    return is_collider(each) && (*each)["m_IsTrigger"].text != "1";
  });
  return found == components.end() ? nullptr : *found;
}

std::optional<UnityBounds> UnityObject::bounds() const {
  if (const UnityComponent* box = find("BoxCollider")) {
    return bounds_of(pose, unity_point((*box)["m_Center"]), unity_point((*box)["m_Size"], 1));
  }
  if (const UnityComponent* box = find("BoxCollider2D")) {
    return bounds_of(pose, unity_point((*box)["m_Offset"]), unity_point((*box)["m_Size"]));
  }
  const UnityComponent* filter = find("MeshFilter");
  constexpr std::int64_t kCubeMesh = 10202;
  constexpr std::int64_t kPlaneMesh = 10209;
  constexpr std::int64_t kQuadMesh = 10210;
  switch (filter != nullptr ? (*filter)["m_Mesh"].file_id() : 0) {
    case kCubeMesh: return bounds_of(pose, {}, {1, 1, 1});
    case kPlaneMesh: return bounds_of(pose, {}, {10, 0, 10});
    case kQuadMesh: return bounds_of(pose, {}, {1, 1, 0});
    default: return std::nullopt;
  }
}

std::vector<UnityObject> unity_objects(const UnityContents& contents) {
  const int root = std::ssize(contents.objects);
  std::vector<UnityObject> objects(root + 1);
  std::vector<bool> is_left_out(root);
  for (const UnityComponent& component : contents.components) {
    if (component.object < 0) continue;
    UnityObject& object = objects[component.object];
    if (component.type == "GameObject") {
      object.name = without_copy_marks(component["m_Name"].text);
      const std::string& tag = component["m_TagString"].text;
      if (tag != "Untagged") object.tag = tag;
      object.is_active = component["m_IsActive"].text != "0";
      // Unity leaves what has this tag out of a build.
      if (component.is_removed || tag == "EditorOnly") is_left_out[component.object] = true;
    } else if (component.type == "RectTransform") {
      is_left_out[component.object] = true;
    } else if (component.type == "Transform") {
      object.pose = local_pose(component);
    } else if (!component.is_removed && component["m_Enabled"].text != "0") {
      object.components.push_back(&component);
    }
  }
  for (int index = 0; index < root; ++index) {
    UnityOrigin& origin = objects[index];
    origin = contents.objects[index];
    if (origin.parent < 0) origin.parent = root;
    if (!is_left_out[index]) objects[origin.parent].children.push_back(index);
  }
  std::vector<bool> is_placed_yet(objects.size());
  place_children(objects, root, 0, is_placed_yet);
  for (int index = 0; index < root; ++index) {
    if (!is_placed_yet[index]) objects[index] = {};
  }
  return objects;
}

}  // namespace sokoscope
