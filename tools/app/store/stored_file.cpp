#include "tools/app/store/stored_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "tools/host/files.h"

namespace sokoscope {

Result<std::string> set_aside(const std::filesystem::path& file, const Error& why) {
  const std::string cause =
      fmt::format("{} cannot be used ({})", file.string(), Error{why.message, why.place}.text());
  const auto failed = [&](std::string_view reason) {
    return Error{fmt::format("{}, and cannot be renamed: {}.", cause, reason)};
  };
  for (int number = 1;; ++number) {
    std::filesystem::path aside = file;
    aside += fmt::format(".aside-{}", number);
    // Making the new name first claims it against another running copy.
    const Result<bool> is_claimed = create_new_file(aside);
    if (!is_claimed) return failed(is_claimed.error().message);
    if (!*is_claimed) continue;
    std::error_code failure;
    std::filesystem::rename(file, aside, failure);
    if (!failure) {
      return fmt::format("{}, so it was set aside as {}.", cause, aside.filename().string());
    }
    std::error_code ignored;
    std::filesystem::remove(aside, ignored);
    return failed(failure.message());
  }
}

void set_aside(const std::filesystem::path& file, const Error& why,
               std::vector<std::string>& messages) {
  const Result<std::string> told = set_aside(file, why);
  messages.push_back(told ? *told : told.error().message);
}

std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> entries;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    if (!entry->path().filename().string().starts_with('.')) entries.push_back(entry->path());
  }
  std::ranges::sort(entries);
  return entries;
}

std::filesystem::path stored_path(const std::filesystem::path& path) {
  std::error_code failure;
  const std::filesystem::path absolute = std::filesystem::absolute(path, failure);
  return failure ? path : absolute.lexically_normal();
}

}  // namespace sokoscope
