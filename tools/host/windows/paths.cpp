#include "tools/host/paths.h"

#include "tools/host/files.h"
#include "tools/host/windows/api.h"

namespace sokoscope {

std::filesystem::path path_from(std::string_view text) { return to_utf16(text); }

bool path_exists(const std::filesystem::path& path) {
  return GetFileAttributesW(extended_path(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

bool is_folder(const std::filesystem::path& path) {
  const DWORD attributes = GetFileAttributesW(extended_path(path).c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

bool is_plain_file(const std::filesystem::path& path) {
  return !is_device(path) && path_exists(path) && !is_folder(path);
}

std::filesystem::path absolute_path(const std::filesystem::path& path) {
  const std::filesystem::path full = full_path(path);
  return full.has_filename() ? full : full.parent_path();
}

std::filesystem::path working_folder() { return full_path("."); }

Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder) {
  std::vector<FolderEntry> entries;
  const DWORD cause = for_each_entry(folder, [&](const WIN32_FIND_DATAW& entry) {
    const auto has = [&](DWORD attribute) { return (entry.dwFileAttributes & attribute) != 0; };
    // Folders that are kept in a cloud are reparse points too, but lead nowhere else.
    entries.push_back({.name = to_utf8(entry.cFileName),
                       .is_folder = has(FILE_ATTRIBUTE_DIRECTORY),
                       .is_link = has(FILE_ATTRIBUTE_REPARSE_POINT) &&
                                  IsReparseTagNameSurrogate(entry.dwReserved0),
                       .is_hidden = has(FILE_ATTRIBUTE_HIDDEN) || entry.cFileName[0] == L'.'});
  });
  if (cause != 0) return system_error("list the folder", folder, cause);
  return entries;
}

FileStamp stamp_of(const std::filesystem::path& path) {
  BY_HANDLE_FILE_INFORMATION facts{};
  GetFileInformationByHandle(open_for_query(path).get(), &facts);
  const FILETIME& time = facts.ftLastWriteTime;
  return {std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime,
          std::uintmax_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow};
}

}  // namespace sokoscope
