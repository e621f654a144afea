#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/format/unity/documents.h"

namespace sokoscope {

/// A document of a file or of a prefab in it, with the overrides of its instances.
struct UnityComponent {
  std::string type;
  std::shared_ptr<UnityValue> fields;  ///< shared with the prefab until it is overridden
  int object = -1;                     ///< none for a ScriptableObject
  bool is_own = true;                  ///< its values' offsets are in the file that is read
  bool is_removed = false;

  const UnityValue& operator[](std::string_view key) const { return (*fields)[key]; }
};

/// Where a GameObject comes from.
struct UnityOrigin {
  int parent = -1;
  std::uint32_t offset = 0;            ///< of itself, or of the instance that brings it
  std::vector<std::string> prefabs{};  ///< whose root it is; a variant before its base
  bool is_opaque = false;              ///< a model, or a prefab that could not be read
  std::string absence{};               ///< why its prefab could not be read
};

/// A file with its instances of prefabs filled in.
struct UnityContents {
  std::vector<UnityOrigin> objects;
  std::vector<UnityComponent> components;  ///< each object's GameObject and Transform too
  std::unordered_map<std::int64_t, int> component_by_id;
};

/// The other files of a project, each read once.
class UnityProject {
 public:
  explicit UnityProject(const ReadOptions& options) : options_(options) {}

  Result<UnityContents> contents_of(std::string_view text, int depth = 0);

  /// The file name without its extension; empty for what is not in the project.
  std::string name_of_asset(const UnityValue& reference) const;

  /// Of a prefab or a tile.
  const Result<UnityContents>& open_asset(const UnityValue& reference, int depth = 0);

 private:
  friend class UnityAssembler;

  std::string path_of(const UnityValue& reference) const;

  const ReadOptions& options_;
  std::map<std::string, Result<UnityContents>> assets_;
  std::size_t copied_ = 0;  ///< values, as a few prefabs in each other can stand for millions
};

}  // namespace sokoscope
