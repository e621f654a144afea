#include "tools/app/store/stored_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace sokoscope {

Result<std::string> set_aside(const std::filesystem::path& file, const Error& why) {
  const std::string cause =
      fmt::format("{} cannot be used ({})", file.string(), Error{why.message, why.place}.text());
  // Making the new name first claims it against another running copy.
  std::error_code failure;
  for (int number = 1; !failure; ++number) {
    std::filesystem::path aside = file;
    aside += fmt::format(".aside-{}", number);
    const int claim = ::open(aside.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
    if (claim < 0) {
      if (errno != EEXIST) failure.assign(errno, std::generic_category());
      continue;
    }
    ::close(claim);
    std::filesystem::rename(file, aside, failure);
    if (!failure)
      return fmt::format("{}, so it was set aside as {}.", cause, aside.filename().string());
    ::unlink(aside.c_str());
  }
  return Error{fmt::format("{}, and cannot be set aside: {}.", cause, failure.message())};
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
