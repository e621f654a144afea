#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/format/write.h"
#include "core/lint/lint.h"
#include "tools/app/text/encoding.h"

namespace sokoscope {

/// How a file came to be read.
enum class Origin : std::uint8_t { Named, InFolder, BesideLevel, Pasted };

/// One file as it was read. Copies are cheap and share the pack.
struct LevelFile {
  std::filesystem::path path;        ///< as the user gave it; for pasted text, just a name
  std::shared_ptr<const Pack> pack;  ///< never null
  Encoding encoding;
  Origin origin = Origin::Named;
  LintSettings settings;  ///< from the nearest `sokoscope.toml`

  /// A `.way` by content or by name, or a file of only moves.
  bool is_replay() const;
};

/// A file that was not named and whose extension promises no level, such as a `.txt` in a folder.
/// Where it holds no board, it is skipped and is no error.
bool may_hold_anything(const std::filesystem::path& path, Origin origin);

struct LoadOptions {
  Legend legend;                     ///< if empty, that of the nearest `sokoscope.toml`
  std::string encoding;              ///< guessed if empty
  std::vector<std::string> include;  ///< globs for more files of a folder
  bool use_settings = true;          ///< look for `sokoscope.toml`
};

Result<LevelFile> load_file(const std::filesystem::path& path, const LoadOptions& options = {});

/// From UTF-8 text that is in no file yet.
Result<LevelFile> file_from_text(std::string name, std::string text, const Legend& legend = {});

struct LoadedFiles {
  std::vector<LevelFile> files;
  std::vector<Error> errors;  ///< one bad file hides no other
};

/// Files and folders, each file once, with the moves-only files that stand beside their levels.
LoadedFiles load_files(const std::vector<std::filesystem::path>& paths,
                       const LoadOptions& options = {});

struct SavedFile {
  LevelFile file;  ///< as it now reads
  std::vector<std::string> losses;
};

/// Writes `levels` (see `rewrite_pack`) over the file, atomically and in its own encoding.
Result<SavedFile> save_file(const LevelFile& file, const std::vector<Level>& levels);

/// Whether the file's text, as it is, is in `format`; for an array, in the values of `legend`.
bool is_own_format(const LevelFile& file, TargetFormat format, const Legend& legend);

/// Writes to `path` in the format of its extension. Where that is the file's own format, its text
/// is kept as `save_file` keeps it. Arrays are written in the values of `legend`.
Result<SavedFile> save_file_as(const LevelFile& file, const std::vector<Level>& levels,
                               const std::filesystem::path& path, const Legend& legend = {});

}  // namespace sokoscope
