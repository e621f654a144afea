#include "tools/app/user_folders.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace sokoscope {
namespace {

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

}  // namespace sokoscope
