#pragma once

#include <windows.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/model/result.h"

namespace sokoscope {

/// Owns a handle. Both of the system's marks of failure become null.
class Handle {
 public:
  explicit Handle(HANDLE handle = nullptr)
      : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
  Handle(Handle&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Handle() { close(); }

  explicit operator bool() const { return handle_ != nullptr; }
  HANDLE get() const { return handle_; }

  void close() {
    if (handle_ != nullptr) CloseHandle(std::exchange(handle_, nullptr));
  }

 private:
  HANDLE handle_;
};

/// ERROR_DIRECTORY_NOT_SUPPORTED, which MinGW does not name.
inline constexpr DWORD kIsFolderError = 336;

/// Leaves other programs free to write, rename and delete the file.
inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// What is not valid becomes U+FFFD.
std::wstring to_utf16(std::string_view utf8);
std::string to_utf8(std::wstring_view utf16);

/// For the calls that fill a buffer and return the length, or else the room that they need. Empty
/// where the call fails.
template <typename Call>
std::wstring text_from(Call call) {
  std::wstring text(MAX_PATH, L'\0');
  for (;;) {
    const std::size_t length = call(text.data(), static_cast<DWORD>(text.size()));
    if (length < text.size()) return text.substr(0, length);
    text.resize(2 * length);
  }
}

/// Empty where it is not set.
std::wstring environment_variable(const wchar_t* name);

/// Absolute and normal, as the system takes it.
std::wstring full_path(const std::filesystem::path& path);

/// The absolute form that starts with `\\?\`, to which the limit of 260 characters does not apply.
/// That of a device starts with `\\.\`.
std::wstring extended_path(const std::filesystem::path& path);

/// Such as `NUL` or a named pipe.
inline bool is_device(const std::filesystem::path& path) {
  return full_path(path).starts_with(LR"(\\.\)");
}

Handle open_file(const std::filesystem::path& path, DWORD access, DWORD sharing = kShareAll,
                 DWORD creation = OPEN_EXISTING, DWORD flags = 0);

/// Of a file or folder, to ask about. It stands in no other program's way.
Handle open_for_query(const std::filesystem::path& path);

/// Of all but `.` and `..`. Returns 0, or why the folder cannot be listed.
DWORD for_each_entry(const std::filesystem::path& folder,
                     const std::function<void(const WIN32_FIND_DATAW&)>& visit);

/// Tries again for a second while the last error says that another program holds the file, as virus
/// scanners and indexers do for a moment after each change.
template <typename Attempt>
bool despite_brief_holds(Attempt attempt) {
  for (int tries = 1; !attempt(); ++tries) {
    const DWORD cause = GetLastError();
    if (tries == 20 || (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED)) {
      return false;
    }
    Sleep(50);
  }
  return true;
}

/// "cannot DOING: cause", in `path`. Common causes have the same words as on other systems.
Error system_error(std::string_view doing, const std::filesystem::path& path,
                   DWORD code = GetLastError());

/// The next bytes of a file, pipe or console, which may take waiting for. Empty at the end, and
/// none on failure.
std::optional<std::string> read_some(HANDLE source);

bool write_all(HANDLE target, std::string_view bytes);

/// As the calls that wait take it, rounded up.
DWORD timeout_of(std::chrono::microseconds patience);

}  // namespace sokoscope
