#include "core/format/layers/composition.h"
#include "core/format/layers/tile_changes.h"
#include "core/format/reading/unread.h"
#include "core/format/unity/fields.h"
#include "core/format/unity/scene.h"
#include "core/format/unity/unity.h"

namespace sokoscope {
namespace {

/// The palette that tile maps are painted from shows every piece once.
bool is_palette(const UnityComponent& component) {
  constexpr std::int64_t kGridPaletteScript = 12395;
  return component["m_Script"].file_id() == kGridPaletteScript;
}

Result<Pack> read_scripts(const UnityContents& contents, const std::vector<UnityObject>& objects,
                          const ReadOptions& options, PlaceIndex& places) {
  Pack pack;
  std::optional<Error> refusal;
  std::size_t cells = 0;
  for (const UnityComponent& script : contents.components) {
    if (script.type != "MonoBehaviour" || script.is_removed) continue;
    const bool is_of_interface = script.object >= 0 && objects[script.object].parent < 0;
    // A prefab's own levels are found in its own file.
    const bool is_as_in_prefab = !script.is_own && script.fields.use_count() > 1;
    if (is_of_interface || is_as_in_prefab) continue;
    const std::uint32_t offset = script.object < 0 ? 0 : objects[script.object].offset;
    Result<Pack> own = read_unity_fields(script, offset, options, places);
    if (!own) {
      report_unread(pack.unread, own.error().place, own.error().message);
      if (!refusal) refusal = own.error();
      continue;
    }
    for (const Level& level : own->levels) cells += level.grid.cells().size();
    if (cells > kMostComposedCells) return too_many_cells(places.at(offset));
    append_unity_levels(std::move(*own), pack);
  }
  if (refusal && pack.levels.empty()) return *refusal;
  return pack;
}

Result<Pack> read_unity(std::string_view text, const ReadOptions& options) {
  UnityProject project(options);
  const Result<UnityContents> contents = project.contents_of(text);
  if (!contents) return contents.error();
  if (contents->components.empty() || std::ranges::any_of(contents->components, is_palette)) {
    Pack pack;
    pack.why_empty = {"this Unity file has no objects or scripts that could be a level", {1, 1}};
    return pack;
  }
  PlaceIndex places(text);
  const std::vector<UnityObject> objects = unity_objects(*contents);
  Result<Pack> scene = read_unity_scene(objects, project, options, places);
  Result<Pack> fields = read_scripts(*contents, objects, options, places);
  if (!scene) return fields && !fields->levels.empty() ? fields : scene;
  if (!fields) return scene->levels.empty() ? fields : scene;
  // Beside a board, a script's list of positions is mostly a copy of it.
  if (!scene->levels.empty()) fields->unread.clear();
  append_unity_levels(std::move(*fields), *scene);
  if (!scene->levels.empty()) {
    scene->why_empty = {};
  } else if (contents->objects.empty()) {
    scene->why_empty.message = "no field of this Unity asset holds a board";
  }
  return scene;
}

}  // namespace

std::vector<std::string> scenes_in_build(std::string_view settings) {
  std::vector<std::string> paths;
  const Result<std::vector<UnityDocument>> documents = parse_unity_documents(settings);
  if (!documents || documents->empty()) return paths;
  for (const UnityValue& scene : (*documents->front().fields)["m_Scenes"].items) {
    if (scene["enabled"].text != "0") paths.push_back(scene["path"].text);
  }
  return paths;
}

const Format kUnityFormat{
    .name = "unity",
    .description = "Unity scene, prefab or asset",
    .extensions = ".unity .prefab .asset",
    .recognise =
        [](std::string_view text, const ReadOptions& /*options*/) {
          return is_unity_text(text) ? Recognition::Certain : Recognition::No;
        },
    .read = read_unity,
    .rewrite = [](const Pack& /*pack*/, const std::vector<Level>& /*levels*/,
                  const Respellings& /*respellings*/) -> Result<Written> {
      return export_only("edits cannot be saved in Unity's files");
    },
    .holds = {.notes = false, .lists = false},
};

}  // namespace sokoscope
