#include "tools/host/posix/descriptor.h"

#include <fmt/core.h>

#include <system_error>

#include "core/text/strings.h"

namespace sokoscope {

Error system_error(std::string_view doing, const std::filesystem::path& path, int number) {
  std::string cause = std::generic_category().message(number);
  cause[0] = lower_case(cause[0]);
  return {.message = fmt::format("cannot {}: {}", doing, cause), .file = path.string()};
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

}  // namespace sokoscope
