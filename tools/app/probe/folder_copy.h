#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "tools/host/paths.h"

namespace sokoscope {

/// Whether `path` is `folder` or lies below it. Both are absolute and normal.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// A temporary folder with copies of other folders in it, which can be put back as it was. It is
/// removed with this.
class FolderCopy {
 public:
  struct Limits {
    std::uintmax_t bytes = std::uintmax_t{1} << 30;
    std::size_t files = 50'000;
  };

  /// `root` is an empty folder that this may remove.
  FolderCopy(std::filesystem::path root, Limits limits);
  FolderCopy(const FolderCopy&) = delete;
  FolderCopy& operator=(const FolderCopy&) = delete;
  ~FolderCopy();

  // These two only plan, and return the path that `restore` will make.
  std::filesystem::path add_empty_folder(const std::string& name);

  /// `source` is a real path. It fails as soon as that is seen to be past the limits. `.git` is
  /// left out. No link in the copy leads out of it, except to a program.
  Result<std::filesystem::path> add_copy(const std::filesystem::path& source);

  /// Removes what is new, and copies only what is missing or has changed.
  Result<> restore(const std::function<bool()>& keep_going);

 private:
  enum class Kind : std::uint8_t { Folder, File, Link };
  struct Item {
    Kind kind = Kind::Folder;
    std::filesystem::path source;  ///< of a file; the target of a link
    FileStamp stamp;               ///< of a file's copy, when that was made
    bool is_intact = false;
  };
  using Items = std::map<std::string, Item>;  ///< by path, so a folder comes before its files

  static Result<> make(const std::filesystem::path& path, Item& item);
  Result<> remove_changes_in(const std::filesystem::path& folder);

  std::filesystem::path root_;
  Limits limits_;
  Items items_;
};

}  // namespace sokoscope
