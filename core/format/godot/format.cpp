#include "core/format/godot/godot.h"
#include "core/format/godot/scene_reader.h"
#include "core/format/layers/tile_changes.h"
#include "core/text/strings.h"

namespace sokoscope {

const Format kGodotFormat{
    .name = "godot",
    .description = "Godot scene",
    .extensions = ".tscn",
    .recognise =
        [](std::string_view text, const ReadOptions& /*options*/) {
          return trimmed(text).starts_with("[gd_scene") ? Recognition::Certain : Recognition::No;
        },
    .read = read_godot_scene,
    .rewrite = [](const Pack& /*pack*/, const std::vector<Level>& /*levels*/,
                  const Respellings& /*respellings*/) -> Result<Written> {
      return export_only("edits cannot be saved in a Godot scene");
    },
    .holds = {.many_levels = false, .notes = false, .lists = false},
};

}  // namespace sokoscope
