#include "tools/host/folders.h"

#include <pwd.h>
#include <sys/stat.h>

#include <cstdlib>

#include "tools/host/posix/descriptor.h"

namespace sokoscope {
namespace {

constexpr std::string_view kMakingFolder = "make the folder";

std::filesystem::path home_folder() {
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') return home;
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_dir : ".";
}

/// The XDG specification says to pass over a relative path.
std::filesystem::path user_folder(const char* variable, const char* below_home) {
  const char* set = std::getenv(variable);
  return (set != nullptr && *set == '/' ? set : home_folder() / below_home) / "sokoscope";
}

}  // namespace

std::filesystem::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }

std::filesystem::path program_folder() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

Result<> make_folder(const std::filesystem::path& path) {
  std::error_code error;
  if (!path.empty()) std::filesystem::create_directories(path, error);
  if (error) return system_error(kMakingFolder, path, error.value());
  return {};
}

Result<> make_private_folder(const std::filesystem::path& path) {
  std::filesystem::path made;
  for (const std::filesystem::path& part : path) {
    made /= part;
    std::error_code ignored;
    if (::mkdir(made.c_str(), S_IRWXU) == 0) continue;
    const int cause = errno;
    if (!std::filesystem::is_directory(made, ignored)) {
      return system_error(kMakingFolder, path, cause == EEXIST ? ENOTDIR : cause);
    }
  }
  return {};
}

Result<std::filesystem::path> make_unique_folder(const std::filesystem::path& parent) {
  std::string name = parent / "XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) return system_error("make a folder here", parent);
  return std::filesystem::path(name);
}

}  // namespace sokoscope
