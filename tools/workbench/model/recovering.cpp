#include "tools/workbench/model/recovering.h"

#include <algorithm>

#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

/// The file that the edits began from; where that is gone, an empty pack that is in no file.
LevelFile original_of(Workbench& workbench, const UnsavedPack& unsaved) {
  if (unsaved.path.is_absolute()) {
    workbench.watch.note(unsaved.path, stamp_of(unsaved.path));
    const Result<LevelFile> file =
        load_file(unsaved.path, {legend_or_none(unsaved.legend), unsaved.encoding});
    if (file && !file->pack->levels.empty()) return *file;
  }
  const std::string name = unsaved.path.is_absolute() ? "Recovered " + unsaved.path.stem().string()
                                                      : unsaved.path.string();
  return {unused_name(workbench, name), std::make_shared<Pack>(), {}, Origin::Pasted};
}

void recover_draft(Workbench& workbench, UnsavedPack unsaved, bool is_shown) {
  Draft draft{.original = original_of(workbench, unsaved), .fingerprint = unsaved.fingerprint};
  const std::filesystem::path path = draft.original.path;
  const std::vector<Level>& originals = draft.original.pack->levels;
  for (Level& level : unsaved.levels) {
    const int index = level.source.index;
    level.source =
        index >= 0 && index < std::ssize(originals) ? originals[index].source : LevelSource{};
  }
  draft.levels = PackDraft(unsaved.levels);
  draft.levels.mark_unsaved();
  draft.kept_revision = draft.levels.revision();
  if (path != unsaved.path) {
    const std::filesystem::path old = std::exchange(unsaved.path, path);
    if (workbench.keeping.recovery->keep(unsaved)) workbench.keeping.recovery->drop(old);
  }
  const int index = publish_draft(workbench, draft);
  workbench.drafts.insert_or_assign(path, std::move(draft));
  if (is_shown || !workbench.current || workbench.current->file == index) {
    workbench.mode = Mode::Edit;
    show_level(workbench, {index, unsaved.current});
  }
  say(workbench, "Recovered unsaved edits of " + path.filename().string());
}

}  // namespace

void recover_drafts(Workbench& workbench, bool shows_them) {
  workbench.keeping.recovery = std::make_unique<Recovery>(workbench.folders.data);
  Loaded<std::vector<UnsavedPack>> found = workbench.keeping.recovery->recover();
  for (std::string& message : found.messages) complain(workbench, std::move(message));
  for (UnsavedPack& pack : found.value) {
    if (!pack.levels.empty()) recover_draft(workbench, std::move(pack), shows_them);
  }
}

void keep_drafts(Workbench& workbench) {
  Recovery& recovery = *workbench.keeping.recovery;
  for (auto& [path, draft] : workbench.drafts) {
    if (!draft.levels.is_modified()) {
      if (std::exchange(draft.kept_revision, std::nullopt)) recovery.drop(path);
      continue;
    }
    if (std::exchange(draft.kept_revision, draft.levels.revision()) == draft.levels.revision())
      continue;
    const int shown = current_draft(workbench) == &draft ? workbench.current->index : 0;
    const Result<> kept = recovery.keep({path, draft.levels.levels(), shown, draft.fingerprint,
                                         draft.original.pack->legend.text(),
                                         workbench.opening.named_encodings[path]});
    if (!kept) complain(workbench, "These edits would not outlast a crash: " + kept.error().text());
  }
}

}  // namespace sokoscope
