#include <algorithm>

#include "core/text/strings.h"
#include "tools/host/files.h"
#include "tools/host/paths.h"
#include "tools/host/windows/api.h"

namespace sokoscope {
namespace {

/// In lower case and with forward slashes.
std::wstring folded(std::wstring text) {
  CharLowerBuffW(text.data(), static_cast<DWORD>(text.size()));
  std::ranges::replace(text, L'\\', L'/');
  return text;
}

/// How much of `glob` stands for `c`: a character, `?` or a set such as `[!a-c]`. 0 if it does not.
std::size_t length_matching(std::wstring_view glob, wchar_t c) {
  const bool is_negated = glob.starts_with(L"[!") || glob.starts_with(L"[^");
  const std::size_t first = is_negated ? 2 : 1;
  const std::size_t end = glob[0] == L'[' ? glob.find(L']', first + 1) : glob.npos;
  if (end == glob.npos) return glob[0] == L'?' || glob[0] == c ? 1 : 0;
  bool is_in_set = false;
  for (std::size_t at = first; at < end; ++at) {
    const wchar_t least = glob[at];
    if (at + 2 < end && glob[at + 1] == L'-') at += 2;
    is_in_set |= least <= c && c <= glob[at];
  }
  return is_in_set != is_negated ? end + 1 : 0;
}

/// The system's own matching knows no sets, and also takes files by their short names.
bool fits_glob(std::wstring_view name, std::wstring_view glob) {
  std::optional<std::pair<std::wstring_view, std::wstring_view>> after_star;
  while (!name.empty()) {
    if (glob.starts_with(L'*')) {
      glob.remove_prefix(1);
      after_star = {name, glob};
    } else if (const std::size_t length = glob.empty() ? 0 : length_matching(glob, name[0])) {
      name.remove_prefix(1);
      glob.remove_prefix(length);
    } else if (after_star) {
      after_star->first.remove_prefix(1);
      std::tie(name, glob) = *after_star;
    } else {
      return false;
    }
  }
  return glob.find_first_not_of(L'*') == glob.npos;
}

/// `folder` is empty or ends with a separator. As in a shell, `*` leaves out names that start with
/// a dot; as in Windows, brackets are ordinary characters.
std::vector<std::string> names_fitting(const std::string& folder, std::string_view pattern) {
  const std::wstring glob = folded(to_utf16(replaced(pattern, "[", "[[]")));
  std::vector<std::string> names;
  for_each_entry(to_utf16(folder), [&](const WIN32_FIND_DATAW& entry) {
    const bool is_hidden = entry.cFileName[0] == L'.' && glob[0] != L'.';
    if (!is_hidden && fits_glob(folded(entry.cFileName), glob))
      names.push_back(to_utf8(entry.cFileName));
  });
  std::ranges::sort(names, is_naturally_before);
  return names;
}

void add_paths_fitting(const std::string& pattern, std::vector<std::string>& paths) {
  const std::size_t wildcard = pattern.find_first_of("*?", pattern.starts_with(R"(\\?\)") ? 4 : 0);
  if (wildcard == pattern.npos) {
    if (path_exists(to_utf16(pattern))) paths.push_back(pattern);
    return;
  }
  const std::size_t start = pattern.find_last_of("/\\:", wildcard) + 1;
  const std::size_t end = std::min(pattern.find_first_of("/\\", wildcard), pattern.size());
  const std::string folder = pattern.substr(0, start);
  for (const std::string& name : names_fitting(folder, pattern.substr(start, end - start))) {
    add_paths_fitting(folder + name + pattern.substr(end), paths);
  }
}

}  // namespace

std::vector<std::string> expand_wildcards(const std::string& argument) {
  std::vector<std::string> paths;
  if (holds(argument, '*') || holds(argument, '?')) add_paths_fitting(argument, paths);
  return paths.empty() ? std::vector{argument} : paths;
}

bool matches_glob(const std::filesystem::path& path, const std::string& glob) {
  return fits_glob(folded(path.native()), folded(to_utf16(glob)));
}

}  // namespace sokoscope
