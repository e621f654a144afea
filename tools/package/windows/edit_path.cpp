// Run by the installer: `edit_path add FOLDER` or `edit_path remove FOLDER` edits the user's PATH.
// NSIS cannot do that itself without loss, as its strings end at 1,024 characters.

#include <windows.h>

#include <cstdlib>
#include <string>
#include <string_view>

namespace {

/// Every other entry stays as it is, empty ones and variables included.
std::wstring without(const std::wstring& path, const std::wstring& folder) {
  std::wstring kept;
  for (std::size_t start = 0, end = 0; end != path.npos; start = end + 1) {
    end = path.find(L';', start);
    const std::wstring entry = path.substr(start, end - start);
    if (lstrcmpiW(entry.c_str(), folder.c_str()) != 0) kept.append(L";").append(entry);
  }
  return kept.erase(0, 1);
}

bool edit(HKEY key, bool adds, const std::wstring& folder) {
  DWORD type = REG_EXPAND_SZ;
  DWORD size = 0;
  std::wstring path;
  LSTATUS status = RegQueryValueExW(key, L"Path", nullptr, nullptr, nullptr, &size);
  if (status == ERROR_SUCCESS) {
    path.resize(size / sizeof(wchar_t) + 1);
    status =
        RegQueryValueExW(key, L"Path", nullptr, &type, reinterpret_cast<BYTE*>(path.data()), &size);
    path.resize(path.find(L'\0'));
  }
  if (status != ERROR_SUCCESS && status != ERROR_FILE_NOT_FOUND) return false;
  std::wstring edited = without(path, folder);
  if (const bool is_listed = edited != path; is_listed == adds) return true;
  if (adds) edited.append(edited.empty() ? L"" : L";").append(folder);
  if (edited.empty()) return RegDeleteValueW(key, L"Path") == ERROR_SUCCESS;
  return RegSetValueExW(key, L"Path", 0, type, reinterpret_cast<const BYTE*>(edited.c_str()),
                        static_cast<DWORD>((edited.size() + 1) * sizeof(wchar_t))) == ERROR_SUCCESS;
}

}  // namespace

int wmain(int count, wchar_t** words) {
  HKEY key = nullptr;
  if (count != 3 || RegCreateKeyW(HKEY_CURRENT_USER, L"Environment", &key) != ERROR_SUCCESS ||
      !edit(key, words[1] == std::wstring_view(L"add"), words[2])) {
    return EXIT_FAILURE;
  }
  SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, reinterpret_cast<LPARAM>(L"Environment"),
                      SMTO_ABORTIFHUNG, 1'000, nullptr);
  return EXIT_SUCCESS;
}
