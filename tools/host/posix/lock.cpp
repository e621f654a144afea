#include "tools/host/lock.h"

#include <fcntl.h>
#include <sys/file.h>

#include "tools/host/posix/descriptor.h"

namespace sokoscope {
namespace {

struct HeldLock final : FolderLock {
  Descriptor folder;
};

std::unique_ptr<FolderLock> take_lock(const std::filesystem::path& folder, int operation) {
  auto lock = std::make_unique<HeldLock>();
  lock->folder = Descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock->folder || ::flock(lock->folder.get(), operation) != 0) return nullptr;
  return lock;
}

}  // namespace

std::unique_ptr<FolderLock> FolderLock::lock(const std::filesystem::path& folder) {
  return take_lock(folder, LOCK_EX);
}

std::unique_ptr<FolderLock> FolderLock::try_lock(const std::filesystem::path& folder) {
  return take_lock(folder, LOCK_EX | LOCK_NB);
}

}  // namespace sokoscope
