#pragma once

#include <map>

#include "core/edit/pack_draft.h"
#include "tools/app/documents/level_file.h"
#include "tools/workbench/model/background.h"

namespace sokoscope {

/// A pack that has been edited. The library shows its levels in the place of the file's.
struct Draft {
  LevelFile original;  ///< that the levels' sources point into
  PackDraft levels = PackDraft();
  std::optional<std::uint64_t> kept_revision;  ///< of the copy that outlasts a crash
  std::string fingerprint;                     ///< of the file's text, as last read or saved
  std::map<std::filesystem::path, LevelFile> replays_on_disk;  ///< of those that have been turned
};

using Drafts = std::map<std::filesystem::path, Draft>;

/// The draft of the current pack, if it has been edited.
const Draft* current_draft(const Workbench& workbench);
bool has_unsaved_edits(const Workbench& workbench, const std::filesystem::path& path);
void drop_draft(Workbench& workbench, const std::filesystem::path& path);

/// Brings back what is on disk; a pack that is in no file is closed.
void discard_draft(Workbench& workbench, const std::filesystem::path& path);

/// Puts a draft's levels in the library, and returns the file's index there.
int publish_draft(Workbench& workbench, const Draft& draft);

// These act on the current pack, and show the level that they touch.
void edit_pack(Workbench& workbench, PackEdit edit);
void undo_edit(Workbench& workbench);
void redo_edit(Workbench& workbench);

void new_pack(Workbench& workbench);
void add_level(Workbench& workbench, Level level);
void remove_level(Workbench& workbench);
void ask_for_level_texts(Workbench& workbench);

}  // namespace sokoscope
