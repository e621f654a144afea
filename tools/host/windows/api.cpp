#include "tools/host/windows/api.h"

#include <fmt/core.h>

#include <array>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

std::string cause_of(DWORD code) {
  switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return "no such file or directory";
    case ERROR_INVALID_NAME: return R"(no such file, and no name may hold any of < > : " | ? *)";
    case ERROR_DIRECTORY: return "not a directory";
    case kIsFolderError: return "is a directory";
    case ERROR_ACCESS_DENIED: return "permission denied";
    case ERROR_DISK_FULL: return "no space left on device";
    case ERROR_BAD_EXE_FORMAT: return "it is not a Windows program";
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE: return "another program has it open; close it there and try again";
    default: break;
  }
  std::array<wchar_t, 512> words{};
  FormatMessageW(
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
      nullptr, code, 0, words.data(), words.size(), nullptr);
  std::string cause = to_utf8(words.data());
  cause.erase(cause.find_last_not_of(". ") + 1);
  if (cause.empty()) return fmt::format("error {}", code);
  cause[0] = lower_case(cause[0]);
  return cause;
}

/// A console gives whole characters only in UTF-16. Ctrl+Z ends its input.
std::optional<std::string> read_typed_line(HANDLE console) {
  std::array<wchar_t, 4096> line;
  DWORD count = 0;
  if (!ReadConsoleW(console, line.data(), line.size(), &count, nullptr)) return std::nullopt;
  return count > 0 && line[0] == L'\x1a' ? "" : to_utf8({line.data(), count});
}

}  // namespace

std::wstring to_utf16(std::string_view utf8) {
  std::wstring text(utf8.size(), L'\0');
  const int size = static_cast<int>(utf8.size());
  text.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, text.data(), size));
  return text;
}

std::string to_utf8(std::wstring_view utf16) {
  std::string text(3 * utf16.size(), '\0');
  const int size = static_cast<int>(utf16.size());
  text.resize(
      WideCharToMultiByte(CP_UTF8, 0, utf16.data(), size, text.data(), 3 * size, nullptr, nullptr));
  return text;
}

std::wstring environment_variable(const wchar_t* name) {
  return text_from(
      [&](wchar_t* text, DWORD room) { return GetEnvironmentVariableW(name, text, room); });
}

std::wstring full_path(const std::filesystem::path& path) {
  return text_from([&](wchar_t* text, DWORD room) {
    return GetFullPathNameW(path.c_str(), room, text, nullptr);
  });
}

std::wstring extended_path(const std::filesystem::path& path) {
  std::wstring full = full_path(path);
  if (full.empty() || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)")) return full;
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

Handle open_file(const std::filesystem::path& path, DWORD access, DWORD sharing, DWORD creation,
                 DWORD flags) {
  return Handle(
      CreateFileW(extended_path(path).c_str(), access, sharing, nullptr, creation, flags, nullptr));
}

Handle open_for_query(const std::filesystem::path& path) {
  return open_file(path, 0, kShareAll, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

DWORD for_each_entry(const std::filesystem::path& folder,
                     const std::function<void(const WIN32_FIND_DATAW&)>& visit) {
  WIN32_FIND_DATAW entry;
  const HANDLE search = FindFirstFileW(extended_path(folder / "*").c_str(), &entry);
  // An empty drive has not even a `.` to be found.
  if (search == INVALID_HANDLE_VALUE)
    return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : GetLastError();
  do {
    const std::wstring_view name = entry.cFileName;
    if (name != L"." && name != L"..") visit(entry);
  } while (FindNextFileW(search, &entry));
  const DWORD cause = GetLastError();
  FindClose(search);
  return cause == ERROR_NO_MORE_FILES ? 0 : cause;
}

Error system_error(std::string_view doing, const std::filesystem::path& path, DWORD code) {
  return {.message = fmt::format("cannot {}: {}", doing, cause_of(code)), .file = path.string()};
}

std::optional<std::string> read_some(HANDLE source) {
  if (DWORD mode = 0; GetConsoleMode(source, &mode)) return read_typed_line(source);
  std::array<char, 1 << 16> bytes;
  DWORD count = 0;
  do {  // an empty write to a pipe is not its end
    if (!ReadFile(source, bytes.data(), bytes.size(), &count, nullptr)) {
      const bool is_end = GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF;
      return is_end ? std::optional<std::string>("") : std::nullopt;
    }
  } while (count == 0 && GetFileType(source) == FILE_TYPE_PIPE);
  return std::string(bytes.data(), count);
}

bool write_all(HANDLE target, std::string_view bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
    if (!WriteFile(target, bytes.data(), size, &written, nullptr)) return false;
  }
  return true;
}

DWORD timeout_of(std::chrono::microseconds patience) {
  const std::int64_t count = std::chrono::ceil<std::chrono::milliseconds>(patience).count();
  return static_cast<DWORD>(std::clamp<std::int64_t>(count, 0, INFINITE - 1));
}

}  // namespace sokoscope
