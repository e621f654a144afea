#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/edit/transform.h"
#include "core/format/saving/pack_texts.h"
#include "core/model/level.h"
#include "tools/app/store/loaded.h"
#include "tools/host/folders.h"
#include "tools/host/lock.h"

namespace sokoscope {

/// A pack with edits that are in no file yet. Any grid is kept exactly, even one that no format
/// could hold; of a level's source only `index` is kept.
struct UnsavedPack {
  std::filesystem::path path;  ///< of its file; just a name for a pack that was never saved
  std::vector<Level> levels;
  int current = 0;          ///< the index of the level that was being edited
  std::string fingerprint;  ///< of the file's text that the edits began from
  std::string legend;       ///< this and the next are as the file was read with
  std::string encoding;
  std::optional<PackTexts> texts;  ///< none where they are the file's
  std::string pairs{};             ///< "xy" or "rc", where the user had to say
  std::string rules{};             ///< the keys that the user gave

  /// By file, how the replays of its levels were turned along with them, in order.
  std::map<std::filesystem::path, std::vector<Transform>> turned_replays{};
};

/// Copies of unsaved edits, which outlast a crash. Each running program has a locked folder of its
/// own, so it never takes or overwrites the work of another that is still running. Whatever has not
/// been dropped when the object ends is there for the next start. For one thread at a time.
class Recovery {
 public:
  explicit Recovery(const std::filesystem::path& folder = data_folder());
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;
  ~Recovery();

  /// Takes over what programs that have ended left behind, as if `keep` had been called for each.
  /// Of two copies with one path, the older waits for a later start.
  Loaded<std::vector<UnsavedPack>> recover();

  /// Writes the copy for `pack.path`, atomically and in time linear in the pack.
  Result<> keep(const UnsavedPack& pack);

  /// For when the pack has been saved, or the user has discarded the changes.
  void drop(const std::filesystem::path& path);

 private:
  Result<> claim_folder();
  std::filesystem::path next_file();

  std::filesystem::path root_;
  std::filesystem::path own_folder_;
  std::unique_ptr<FolderLock> lock_;  ///< on `own_folder_`
  int files_made_ = 0;
  std::map<std::filesystem::path, std::filesystem::path> copies_;  ///< by the pack's path
};

}  // namespace sokoscope
