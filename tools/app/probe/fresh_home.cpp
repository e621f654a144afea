#include "tools/app/probe/fresh_home.h"

#include <array>
#include <utility>

#include "tools/host/folders.h"

namespace sokoscope {
namespace {

/// They stand beside the home, so that it is empty.
constexpr std::array<std::pair<const char*, const char*>, 9> kHomeFolders{
    {{"HOME", "home"},
     {"XDG_CONFIG_HOME", "config"},
     {"XDG_DATA_HOME", "data"},
     {"XDG_STATE_HOME", "state"},
     {"XDG_CACHE_HOME", "cache"},
     {"XDG_RUNTIME_DIR", "runtime"},
     {"USERPROFILE", "home"},
     {"APPDATA", "config"},
     {"LOCALAPPDATA", "data"}}};

}  // namespace

Result<std::unique_ptr<FreshHome>> FreshHome::make() {
  std::error_code failure;
  const std::filesystem::path parent = std::filesystem::temp_directory_path(failure);
  if (failure) return Error{"there is no folder for temporary files: " + failure.message()};
  const Result<std::filesystem::path> folder =
      make_unique_folder(std::filesystem::absolute(parent, failure));
  if (!folder) return folder.error();
  auto home = std::make_unique<FreshHome>(*folder);
  for (const auto& [variable, name] : kHomeFolders) {
    if (const Result<> made = make_private_folder(*folder / name); !made) return made.error();
  }
  return home;
}

FreshHome::~FreshHome() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Launch FreshHome::housed(Launch launch) const {
  for (const auto& [variable, name] : kHomeFolders) {
    launch.environment[variable] = (folder_ / name).string();
  }
  return launch;
}

}  // namespace sokoscope
