#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tools/app/documents/file_set.h"

namespace sokoscope {

// The rule for every save: a file that was read is replaced only if it has not changed since, takes
// the whole edit, and loses nothing that the user did not ask to lose. For outputs, see output.h.

struct SavedFile {
  LevelFile file;                   ///< as it now reads
  std::vector<std::string> losses;  ///< what the format could not hold, a sentence each

  /// The new file cannot stand for the one that was saved: it lost something, or is in a format
  /// made for a game to load.
  bool is_export = false;
};

enum class IfChanged : std::uint8_t {
  Refuse,   ///< with ErrorKind::ChangedOnDisk
  Replace,  ///< the user has been asked
};

/// The file is there, and no longer holds the text that was read.
bool has_changed_on_disk(const LevelFile& file);

/// Atomically. The caller answers for it that `bytes` lose nothing.
Result<> replace_file(const LevelFile& file, std::string_view bytes,
                      IfChanged if_changed = IfChanged::Refuse);

/// `replace_file` with a changed text, in the file's own encoding. Lines that have not changed keep
/// their bytes. Refused (ErrorKind::ExportOnly) where `written` has losses.
Result<SavedFile> replace_text(const LevelFile& file, Written written,
                               IfChanged if_changed = IfChanged::Refuse);

/// `replace_text` with `levels` in the place of the file's own; see `rewrite_pack`.
Result<SavedFile> save_file(const LevelFile& file, const std::vector<Level>& levels,
                            IfChanged if_changed = IfChanged::Refuse);

/// Writes to `path` in the format of its extension. Where that is the file's own format, its text
/// is kept as `save_file` keeps it. Arrays are written in the values of `legend`. Whatever other
/// file is at `path` is replaced, so the user must have agreed to that.
Result<SavedFile> save_file_as(const LevelFile& file, const std::vector<Level>& levels,
                               const std::filesystem::path& path, const Legend& legend = {});

/// Fails (ErrorKind::WouldLoseData) where the file holds more than its levels and their notes, such
/// as a game's code, which writing those levels anew would erase.
Result<> check_holds_only_levels(const LevelFile& file);

/// It is a map, code or data of a game, and not a pack or something that Sokoscope exported.
bool is_game_file(const LevelFile& file);

/// Fails (ErrorKind::WouldLoseData) where there is a file already.
Result<> write_new_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace sokoscope
