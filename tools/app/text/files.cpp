#include "tools/app/text/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <system_error>
#include <utility>

#include "core/model/limits.h"
#include "core/text/strings.h"
#include "tools/app/text/gzip.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  explicit operator bool() const { return number_ >= 0; }
  int get() const { return number_; }

  /// Some file systems report a failed write only here.
  bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

 private:
  int number_;
};

Error system_error(std::string_view doing, const fs::path& path, int number = errno) {
  std::string cause = std::generic_category().message(number);
  cause[0] = lower_case(cause[0]);
  return {.message = fmt::format("cannot {}: {}", doing, cause), .file = path.string()};
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

/// Also where the last link points at nothing yet.
fs::path through_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

int create_beside(const fs::path& target, fs::path& created) {
  static std::atomic<unsigned> count = 0;
  for (;;) {
    created = target.parent_path() / fmt::format(".sokoscope-{}-{}.tmp", getpid(), count++);
    const int number = ::open(created.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (number >= 0 || errno != EEXIST) return number;
  }
}

bool inherit_permissions(int descriptor, const struct stat& old) {
  // Only root may give a file away, and the bytes matter more than the owner.
  if (fchown(descriptor, old.st_uid, old.st_gid) != 0) errno = 0;
  return fchmod(descriptor, old.st_mode & 07777) == 0 || errno == EPERM;
}

}  // namespace

Error in_file(Error error, const fs::path& path) {
  error.file = path.string();
  return error;
}

Result<std::string> read_bytes(const fs::path& path) {
  const Descriptor file(path == "-" ? dup(STDIN_FILENO)
                                    : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) return system_error("read the file", path);
  std::string bytes;
  if (S_ISREG(status.st_mode)) {
    if (std::cmp_greater(status.st_size, kMaxFileBytes)) return in_file(file_too_large(), path);
    bytes.reserve(status.st_size);
  }
  std::array<char, 1 << 16> chunk{};
  for (;;) {
    const ssize_t got = ::read(file.get(), chunk.data(), chunk.size());
    if (got == 0) return bytes;
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) return system_error("read the file", path);
    if (bytes.size() + got > kMaxFileBytes) return in_file(file_too_large(), path);
    bytes.append(chunk.data(), got);
  }
}

Result<DecodedText> read_text(const fs::path& path, std::string_view encoding) {
  Result<std::string> bytes = read_bytes(path);
  if (!bytes) return bytes.error();
  Result<DecodedText> decoded = decode(std::move(*bytes), encoding);
  if (!decoded) return in_file(decoded.error(), path);
  return decoded;
}

Result<> write_atomically(const fs::path& path, std::string_view bytes) {
  constexpr std::string_view kWriting = "write the file";
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) return system_error(kWriting, path);
  if (exists && !S_ISREG(old.st_mode)) {  // a device or a pipe is written to, never replaced
    const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!device || !write_all(device.get(), bytes)) return system_error(kWriting, path);
    return {};
  }
  if (exists && ((old.st_mode & 0222) == 0 || access(path.c_str(), W_OK) != 0)) {
    return in_file({"cannot write the file: it is read-only"}, path);
  }
  const fs::path target = through_links(path);
  fs::path temporary;
  Descriptor file(create_beside(target, temporary));
  if (!file) return system_error(kWriting, path);
  if ((exists && !inherit_permissions(file.get(), old)) || !write_all(file.get(), bytes) ||
      fsync(file.get()) != 0 || !file.close() || ::rename(temporary.c_str(), target.c_str()) != 0) {
    const Error error = system_error(kWriting, path);
    ::unlink(temporary.c_str());
    return error;
  }
  return {};
}

Result<> write_text(const fs::path& path, std::string_view text, const Encoding& encoding) {
  const Result<std::string> bytes = encode(text, encoding);
  if (!bytes) return in_file(bytes.error(), path);
  return write_atomically(path, *bytes);
}

Result<> make_folder(const fs::path& path) {
  std::error_code error;
  if (!path.empty()) fs::create_directories(path, error);
  if (error) return system_error("make the folder", path, error.value());
  return {};
}

}  // namespace sokoscope
