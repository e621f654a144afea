#include "tools/host/files.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/stat.h>

#include <array>

#include "tools/host/posix/descriptor.h"

namespace sokoscope {

Result<std::string> read_bytes(const std::filesystem::path& path) {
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

Result<bool> create_new_file(const std::filesystem::path& path) {
  const Descriptor file(::open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666));
  if (!file && errno != EEXIST) return system_error("make the file", path);
  return static_cast<bool>(file);
}

std::optional<std::filesystem::path> real_path(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::path real = std::filesystem::canonical(path, error);
  return error ? std::nullopt : std::optional(std::move(real));
}

std::vector<std::string> expand_wildcards(const std::string& argument) { return {argument}; }

bool matches_glob(const std::filesystem::path& path, const std::string& glob) {
  return fnmatch(glob.c_str(), path.c_str(), FNM_CASEFOLD) == 0;
}

}  // namespace sokoscope
