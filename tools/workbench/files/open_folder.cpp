#include <map>

#include "core/format/reading/stated_rules.h"
#include "tools/app/project/project_file.h"
#include "tools/workbench/files/opener.h"

namespace sokoscope {
namespace {

/// The version carries what was found and answered, so that a reload or a restart reads it alike.
FileVersion settled_version(LevelFile file, const FileGroup& group, FileVersion version) {
  if (group.pairs != PairOrder::Either) version.options.pairs = group.pairs;
  version.options.rules = merged_rules(group.rules, version.options.rules);
  if (version.options.rules != file.pack->options.rules) {
    Pack pack = *file.pack;
    pack.options.rules = version.options.rules;
    file.pack = std::make_shared<const Pack>(std::move(pack));
  }
  version.file = std::move(file);
  return version;
}

}  // namespace

void Opener::take_folder(const OpenRequest& request, const LoadResult& result) {
  const auto then = [this, request, result](const ProjectPlan& plan, bool writes) {
    if (writes) {
      const Result<bool> written = write_project_file(plan);
      const std::string path = (plan.folder() / kSettingsFileName).string();
      written ? shell_.messages.notify("Kept what was found in " + path)
              : shell_.messages.error(written.error().text());
    }
    std::map<std::filesystem::path, FileVersion> loaded;
    for (const FileVersion& version : result.documents) loaded[version.file.path] = version;
    LoadResult settled{.needing_legend = result.needing_legend,
                       .errors = result.errors,
                       .needing_pairs = result.needing_pairs};
    for (const FileGroup& group : plan.groups()) {
      for (const LevelFile& file : group.files) {
        const bool has_order = group.pairs != PairOrder::Either;
        if (has_order) {
          std::erase_if(settled.needing_pairs,
                        [&](const Error& error) { return error.file == file.path.string(); });
        }
        // A file that reads well in both orders was not loaded, and needs the answer.
        if (!loaded.contains(file.path) && !has_order) continue;
        const FileVersion unloaded{file, request.options, stamp_of(file.path)};
        settled.documents.push_back(settled_version(
            file, group, loaded.contains(file.path) ? loaded.at(file.path) : unloaded));
      }
    }
    OpenRequest again = request;
    again.then = {};
    take(again, std::move(settled));
  };
  if (result.asks_about_folder && request.is_recent) {
    FolderDialog dialog = FolderDialog::of(*result.plan, result.search);
    dialog.then = then;
    shell_.dialogs.show(std::move(dialog));
  } else {
    then(*result.plan, false);
  }
  if (request.then) request.then();
}

}  // namespace sokoscope
