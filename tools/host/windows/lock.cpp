#include "tools/host/lock.h"

#include "tools/host/windows/api.h"

namespace sokoscope {
namespace {

/// A file in the folder that is shared with nobody, and goes when it is closed.
struct HeldLock final : FolderLock {
  explicit HeldLock(Handle held) : file(std::move(held)) {}

  Handle file;
};

std::unique_ptr<FolderLock> take_lock(const std::filesystem::path& folder, bool waits) {
  // Access is also denied for the moment in which the last holder's file is being deleted.
  for (int denials = 0; denials < 20; Sleep(5)) {
    Handle file = open_file(folder / ".sokoscope-lock", GENERIC_WRITE, 0, OPEN_ALWAYS,
                            FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE);
    if (file) return std::make_unique<HeldLock>(std::move(file));
    const DWORD cause = GetLastError();
    if (cause == ERROR_ACCESS_DENIED || cause == ERROR_DELETE_PENDING) {
      ++denials;
    } else if (cause != ERROR_SHARING_VIOLATION || !waits) {
      break;
    }
  }
  return nullptr;
}

}  // namespace

std::unique_ptr<FolderLock> FolderLock::lock(const std::filesystem::path& folder) {
  return take_lock(folder, true);
}

std::unique_ptr<FolderLock> FolderLock::try_lock(const std::filesystem::path& folder) {
  return take_lock(folder, false);
}

}  // namespace sokoscope
