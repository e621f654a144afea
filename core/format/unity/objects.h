#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/format/unity/prefabs.h"

namespace sokoscope {

/// x, y and z.
using UnityPoint = std::array<double, 3>;

UnityPoint unity_point(const UnityValue& value, double fallback = 0);

/// From an object's own coordinates to the world's.
struct UnityPose {
  UnityPoint origin{};
  std::array<UnityPoint, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

  UnityPoint at(const UnityPoint& local) const;
};

/// A box along the world's axes.
struct UnityBounds {
  UnityPoint middle{};
  UnityPoint size{};
  bool is_aslant = false;  ///< around a box that is turned by other than right angles
};

/// A GameObject.
struct UnityObject : UnityOrigin {
  std::string name;  ///< without the "(3)" or "(Clone)" of a copy
  std::string tag;   ///< empty for none
  bool is_active = true;
  UnityPose pose;
  std::vector<const UnityComponent*> components;  ///< those that are enabled
  std::vector<int> children;

  const UnityComponent* find(std::string_view type) const;

  /// It is drawn, or has a collider.
  bool has_body() const;

  /// Null where it has none, or only triggers.
  const UnityComponent* solid_collider() const;

  /// By its box collider, or as one of Unity's own cubes or planes. None where nothing tells.
  std::optional<UnityBounds> bounds() const;
};

/// The objects of `contents`, which must outlive them, and last a root above all. What was removed
/// and the user interface are no one's children, and have no components.
std::vector<UnityObject> unity_objects(const UnityContents& contents);

}  // namespace sokoscope
