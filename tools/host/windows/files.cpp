#include "tools/host/files.h"

#include "tools/host/paths.h"
#include "tools/host/windows/api.h"

namespace sokoscope {
namespace {

constexpr std::string_view kReading = "read the file";

Result<std::string> read_to_end(HANDLE source, const std::filesystem::path& path) {
  std::string bytes;
  if (LARGE_INTEGER size; GetFileType(source) == FILE_TYPE_DISK && GetFileSizeEx(source, &size)) {
    if (std::cmp_greater(size.QuadPart, kMaxFileBytes)) return in_file(file_too_large(), path);
    bytes.reserve(size.QuadPart);
  }
  for (;;) {
    const std::optional<std::string> more = read_some(source);
    if (!more) return system_error(kReading, path);
    if (more->empty()) return bytes;
    if (bytes.size() + more->size() > kMaxFileBytes) return in_file(file_too_large(), path);
    bytes += *more;
  }
}

}  // namespace

Result<std::string> read_bytes(const std::filesystem::path& path) {
  if (path == "-") return read_to_end(GetStdHandle(STD_INPUT_HANDLE), path);
  if (is_folder(path)) return system_error(kReading, path, kIsFolderError);
  Handle file;
  if (!despite_brief_holds([&] { return static_cast<bool>(file = open_file(path, GENERIC_READ)); }))
    return system_error(kReading, path);
  return read_to_end(file.get(), path);
}

Result<bool> create_new_file(const std::filesystem::path& path) {
  if (open_file(path, GENERIC_WRITE, kShareAll, CREATE_NEW)) return true;
  const DWORD cause = GetLastError();
  if (cause == ERROR_FILE_EXISTS || is_folder(path)) return false;
  return system_error("make the file", path, cause);
}

std::optional<std::filesystem::path> real_path(const std::filesystem::path& path) {
  const Handle file = open_for_query(path);
  if (!file) return std::nullopt;
  std::wstring real = text_from([&](wchar_t* text, DWORD room) {
    return GetFinalPathNameByHandleW(file.get(), text, room, FILE_NAME_NORMALIZED);
  });
  if (real.empty()) real = extended_path(path);  // a device, or a drive that does not tell
  if (real.starts_with(LR"(\\?\UNC\)")) return real.replace(0, 7, L"\\");
  return real.starts_with(LR"(\\?\)") ? real.substr(4) : real;
}

}  // namespace sokoscope
