#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/pack.h"

namespace sokoscope {

/// A heading such as `[node name="Box"]`, and the properties under it. Values are as written.
struct GodotSection {
  using Values = std::map<std::string_view, std::string_view>;

  std::string_view tag;
  Values attributes;
  Values properties;

  /// Without quotes; empty where there is none.
  std::string attribute(std::string_view name) const;
  std::string_view property(std::string_view name) const;
};

/// A `.tscn` or `.tres` file. Views are into its text.
struct GodotFile {
  std::string folder;    ///< from the folder of the level's scene
  std::string own_text;  ///< empty for the level's scene, whose text is the caller's
  std::vector<GodotSection> sections;
  std::map<std::string, const GodotSection*> resources;  ///< by "ExtResource 1" and the like

  /// The section that a value such as `ExtResource("1")` stands for; null for any other value.
  const GodotSection* resource(std::string_view value) const;

  /// The name of the file that such a value stands for, without folder and extension.
  std::string stem_of(std::string_view value) const;
};

/// `"text"` and `&"text"` without their quotes.
std::string godot_string(std::string_view value);

/// What is between the brackets of `Vector2(1, 2)`, cut at its commas.
std::vector<std::string_view> godot_arguments(std::string_view value);

/// The scene of a level and the files that it leads to, each read once.
class GodotProject {
 public:
  /// `options` must outlive this.
  explicit GodotProject(const ReadOptions& options) : options_(options) {}

  /// `text` must outlive this.
  Result<const GodotFile*> open_scene(std::string_view text);

  /// The file that `resource` of `from` names; null where it is missing, or not in text form. An
  /// error is placed at `place`.
  Result<const GodotFile*> open(const GodotSection& resource, const GodotFile& from, Place place);

 private:
  /// The folders that `res://` may stand for.
  const std::vector<std::string>& roots();

  const ReadOptions& options_;
  std::vector<std::string> roots_;
  std::map<std::string, std::unique_ptr<GodotFile>> files_;
  std::size_t bytes_ = 0;
};

}  // namespace sokoscope
