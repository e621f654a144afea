#include <fmt/core.h>

#include <atomic>
#include <cstring>
#include <mutex>
#include <set>
#include <vector>

#include "tools/host/files.h"
#include "tools/host/lock.h"
#include "tools/host/windows/api.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWriting = "write the file";

/// Removes the temporary files of saves that were killed; those of running saves are held open, and
/// stay. A folder is listed only once in a run, as one command may write thousands of files there.
void remove_abandoned_files(const fs::path& folder) {
  static std::mutex guard;
  static std::set<fs::path> swept;
  if (const std::lock_guard lock(guard); !swept.insert(folder).second) return;
  for (const std::string& file : expand_wildcards((folder / ".sokoscope-*-*.tmp").string())) {
    DeleteFileW(extended_path(to_utf16(file)).c_str());
  }
}

/// Who may use the file; empty where there is none, or the drive does not keep that.
std::vector<char> access_list_of(const std::wstring& file) {
  DWORD size = 0;
  GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> list(size);
  if (!GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size))
    return {};
  return list;
}

/// A file that will take another's place. It is held open until it has, or else removed.
class TemporaryFile {
 public:
  TemporaryFile(const fs::path& folder, DWORD attributes, std::vector<char> access_list) {
    static std::atomic<unsigned> count = 0;
    SECURITY_ATTRIBUTES security{sizeof security,
                                 access_list.empty() ? nullptr : access_list.data()};
    do {
      const std::string name = fmt::format(".sokoscope-{}-{}.tmp", GetCurrentProcessId(), count++);
      file_ = Handle(CreateFileW(extended_path(folder / name).c_str(), GENERIC_WRITE | DELETE,
                                 FILE_SHARE_READ, &security, CREATE_NEW, attributes, nullptr));
    } while (!file_ && GetLastError() == ERROR_FILE_EXISTS);
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
    FILE_DISPOSITION_INFO removal{TRUE};
    if (file_)
      SetFileInformationByHandle(file_.get(), FileDispositionInfo, &removal, sizeof removal);
  }

  bool write(std::string_view bytes) const {
    return file_ && write_all(file_.get(), bytes) && FlushFileBuffers(file_.get());
  }

  bool rename_to(const std::wstring& target) {
    const std::size_t name_bytes = target.size() * sizeof(wchar_t);
    std::vector<char> request(sizeof(FILE_RENAME_INFO) + name_bytes);
    auto* const head = reinterpret_cast<FILE_RENAME_INFO*>(request.data());
    head->ReplaceIfExists = TRUE;
    head->FileNameLength = static_cast<DWORD>(name_bytes);
    std::memcpy(&request[offsetof(FILE_RENAME_INFO, FileName)], target.data(), name_bytes);
    if (!SetFileInformationByHandle(file_.get(), FileRenameInfo, head,
                                    static_cast<DWORD>(request.size()))) {
      return false;
    }
    FlushFileBuffers(file_.get());  // until this, a power cut can undo the rename
    file_.close();
    return true;
  }

 private:
  Handle file_;
};

/// The system denies access to a file that is open elsewhere, as it does to a forbidden one.
Error refused_replacement(const fs::path& path) {
  const DWORD cause = GetLastError();
  const bool is_held = cause == ERROR_ACCESS_DENIED &&
                       !open_file(path, GENERIC_WRITE | DELETE, 0) &&
                       GetLastError() == ERROR_SHARING_VIOLATION;
  return system_error(kWriting, path, is_held ? ERROR_SHARING_VIOLATION : cause);
}

}  // namespace

Result<> write_atomically(const fs::path& path, std::string_view bytes,
                          const std::function<Result<>()>& may_replace) {
  if (is_device(path)) {
    const Handle device = open_file(path, GENERIC_WRITE);
    return device && write_all(device.get(), bytes) ? Result<>() : system_error(kWriting, path);
  }
  const fs::path real = real_path(path).value_or(path);
  const std::wstring target = extended_path(real);
  DWORD attributes = GetFileAttributesW(target.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) attributes = 0;
  if ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    return system_error(kWriting, path, kIsFolderError);
  }
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) {
    return in_file({"cannot write the file: it is read-only"}, path);
  }

  remove_abandoned_files(real.parent_path());
  constexpr DWORD kKept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_ENCRYPTED |
                          FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
  TemporaryFile temporary(real.parent_path(), attributes & kKept, access_list_of(target));
  if (!temporary.write(bytes)) return system_error(kWriting, path);
  const std::unique_ptr<FolderLock> turn =
      may_replace ? FolderLock::lock(real.parent_path()) : nullptr;
  // Whoever held the file may have changed it, so each attempt asks again.
  Result<> allowed;
  const bool is_settled = despite_brief_holds([&] {
    if (may_replace) allowed = may_replace();
    return !allowed || temporary.rename_to(target);
  });
  if (!is_settled) return refused_replacement(path);
  return allowed ? allowed : in_file(allowed.error(), path);
}

}  // namespace sokoscope
