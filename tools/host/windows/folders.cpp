#include "tools/host/folders.h"

#include <fmt/core.h>

#include <random>

#include "tools/host/paths.h"
#include "tools/host/windows/api.h"

// After windows.h.
#include <shlobj.h>

namespace sokoscope {
namespace {

/// The variable goes first, so that a script can send a run's data elsewhere.
std::filesystem::path known_folder(const wchar_t* variable, const KNOWNFOLDERID& id) {
  std::filesystem::path folder = environment_variable(variable);
  if (folder.is_absolute()) return folder;
  wchar_t* known = nullptr;
  folder = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &known)) ? known : L".";
  CoTaskMemFree(known);
  return folder;
}

/// 0, or the cause of the failure.
DWORD make_with_parents(const std::filesystem::path& path) {
  if (path.empty() || is_folder(path)) return 0;
  if (path.has_relative_path()) {
    if (const DWORD cause = make_with_parents(path.parent_path()); cause != 0) return cause;
  }
  if (CreateDirectoryW(extended_path(path).c_str(), nullptr)) return 0;
  if (GetLastError() != ERROR_ALREADY_EXISTS) return GetLastError();
  return is_folder(path) ? 0 : ERROR_DIRECTORY;
}

}  // namespace

std::filesystem::path home_folder() { return known_folder(L"USERPROFILE", FOLDERID_Profile); }

std::filesystem::path data_folder() {
  return known_folder(L"APPDATA", FOLDERID_RoamingAppData) / "Sokoscope";
}

std::filesystem::path config_folder() { return data_folder(); }

std::filesystem::path program_folder() {
  const std::filesystem::path program =
      text_from([](wchar_t* text, DWORD room) { return GetModuleFileNameW(nullptr, text, room); });
  return program.parent_path();
}

Result<> make_folder(const std::filesystem::path& path) {
  const DWORD cause = make_with_parents(path);
  return cause == 0 ? Result<>() : system_error("make the folder", path, cause);
}

// What lies in a user's profile is private by inheritance.
Result<> make_private_folder(const std::filesystem::path& path) { return make_folder(path); }

Result<std::filesystem::path> make_unique_folder(const std::filesystem::path& parent) {
  for (std::random_device random;;) {
    std::filesystem::path folder = parent / fmt::format("{:08x}", random());
    if (CreateDirectoryW(extended_path(folder).c_str(), nullptr)) return folder;
    if (GetLastError() != ERROR_ALREADY_EXISTS) return system_error("make a folder here", parent);
  }
}

std::shared_ptr<void> remove_if_killed(const std::filesystem::path& /*folder*/) { return nullptr; }

}  // namespace sokoscope
