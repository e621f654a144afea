#pragma once

#include <filesystem>
#include <memory>

namespace sokoscope {

/// An exclusive lock on a folder, against other programs and other locks of this one. The system
/// lets go of it however the program ends.
class FolderLock {
 public:
  /// Both are null where the folder cannot be locked; `try_lock` also where another holds it.
  static std::unique_ptr<FolderLock> lock(const std::filesystem::path& folder);
  static std::unique_ptr<FolderLock> try_lock(const std::filesystem::path& folder);

  virtual ~FolderLock() = default;
};

}  // namespace sokoscope
