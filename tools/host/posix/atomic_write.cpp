#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <atomic>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <optional>
#include <set>

#include "tools/host/files.h"
#include "tools/host/lock.h"
#include "tools/host/posix/descriptor.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWriting = "write the file";
constexpr std::string_view kTemporaryPrefix = ".sokoscope-";

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

/// The number that follows `prefix` in the file's name.
std::optional<int> number_in_name(const fs::path& path, std::string_view prefix = {}) {
  const std::string name = path.filename();
  int number = 0;
  if (!name.starts_with(prefix)) return std::nullopt;
  const auto read = std::from_chars(&name[prefix.size()], name.data() + name.size(), number);
  return read.ec == std::errc() && number >= 0 ? std::optional(number) : std::nullopt;
}

/// The descriptor of ours that a path such as `/dev/fd/1` stands for.
std::optional<int> own_descriptor(const fs::path& path) {
  std::error_code ignored;
  const std::optional<int> number = number_in_name(path);
  return number && fs::equivalent(folder_of(path), "/dev/fd", ignored) ? number : std::nullopt;
}

/// Also where the last link points at nothing yet. Stops at a descriptor of ours.
fs::path through_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, error) && !own_descriptor(path);
       ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

/// Removes the temporary files of saves that were killed. A folder is listed only once in a run, as
/// one command may write thousands of files there.
void remove_abandoned_files(const fs::path& folder) {
  static std::mutex guard;
  static std::set<fs::path> swept;
  if (const std::lock_guard lock(guard); !swept.insert(folder).second) return;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    const std::optional<int> writer = number_in_name(path, kTemporaryPrefix);
    if (!writer || path.extension() != ".tmp" || ::kill(*writer, 0) == 0 || errno != ESRCH)
      continue;
    // On a shared folder the writer may run on another machine; then it holds the lock.
    const Descriptor file(::open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (file && ::flock(file.get(), LOCK_EX | LOCK_NB) == 0) ::unlink(path.c_str());
  }
}

/// A file that will take another's place. Where the file system allows, it has no name until it is
/// complete, so that a killed save leaves nothing behind.
class TemporaryFile {
 public:
  explicit TemporaryFile(fs::path folder)
      : folder_(std::move(folder)),
        file_(::open(folder_.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666)) {
    if (!file_ || ::access(own_link().c_str(), F_OK) != 0) {
      take_name([this](const char* name) {
        file_ = Descriptor(::open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        return static_cast<bool>(file_);
      });
    }
    if (file_) ::flock(file_.get(), LOCK_EX | LOCK_NB);
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
    if (!name_.empty()) ::unlink(name_.c_str());
  }

  const Descriptor& file() const { return file_; }

  bool rename_to(const fs::path& target) {
    const auto link = [this](const char* name) {
      return ::linkat(AT_FDCWD, own_link().c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    };
    if (name_.empty() && !take_name(link)) return false;
    if (!file_.close() || ::rename(name_.c_str(), target.c_str()) != 0) return false;
    name_.clear();
    return true;
  }

 private:
  std::string own_link() const { return fmt::format("/proc/self/fd/{}", file_.get()); }

  template <typename Create>
  bool take_name(Create create) {
    static std::atomic<unsigned> count = 0;
    do {
      name_ = folder_ / fmt::format("{}{}-{}.tmp", kTemporaryPrefix, getpid(), count++);
      if (create(name_.c_str())) return true;
    } while (errno == EEXIST);
    name_.clear();
    return false;
  }

  fs::path folder_;
  Descriptor file_;
  fs::path name_;
};

bool inherit_permissions(int descriptor, const struct stat& old) {
  // Only root may give a file away, but any member may keep its group. If neither can be done, the
  // bytes matter more.
  if (fchown(descriptor, old.st_uid, old.st_gid) != 0 && fchown(descriptor, -1, old.st_gid) != 0) {
    errno = 0;
  }
  return fchmod(descriptor, old.st_mode & 07777) == 0 || errno == EPERM;
}

/// Until this, a power cut can undo a rename. The file is in place by now, so a folder that cannot
/// be synced is no failure.
void sync_folder(const fs::path& folder) {
  const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (opened) ::fsync(opened.get());
}

}  // namespace

Result<> write_atomically(const fs::path& path, std::string_view bytes,
                          const std::function<Result<>()>& may_replace) {
  const fs::path target = through_links(path);
  if (const std::optional<int> stream = own_descriptor(target)) {
    std::fflush(nullptr);
    return write_all(*stream, bytes) ? Result<>() : system_error(kWriting, path);
  }
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) return system_error(kWriting, path);
  if (exists && !S_ISREG(old.st_mode)) {
    const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    return device && write_all(device.get(), bytes) ? Result<>() : system_error(kWriting, path);
  }
  if (exists && ((old.st_mode & 0222) == 0 || access(path.c_str(), W_OK) != 0)) {
    return in_file({"cannot write the file: it is read-only"}, path);
  }

  const fs::path folder = folder_of(target);
  remove_abandoned_files(folder);
  TemporaryFile temporary(folder);
  const int file = temporary.file().get();
  if (file < 0 || (exists && !inherit_permissions(file, old)) || !write_all(file, bytes) ||
      fsync(file) != 0) {
    return system_error(kWriting, path);
  }
  std::unique_ptr<FolderLock> turn = may_replace ? FolderLock::lock(folder) : nullptr;
  if (may_replace) {
    if (const Result<> allowed = may_replace(); !allowed) return in_file(allowed.error(), path);
  }
  if (!temporary.rename_to(target)) return system_error(kWriting, path);
  turn.reset();
  sync_folder(folder);
  return {};
}

}  // namespace sokoscope
