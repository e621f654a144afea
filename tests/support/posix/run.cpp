#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

#include "tests/support/scratch.h"

namespace sokoscope {

Ran Scratch::run(const std::string& command) const {
  const std::string script = fmt::format(
      "export PATH='{1}':$PATH XDG_DATA_HOME='{0}/data' XDG_CONFIG_HOME='{0}/config'\n"
      "cd '{0}/here'; exec </dev/null >../out 2>../err\n{2}",
      root_.string(), SOKOSCOPE_BIN_DIR, command);
  std::array<const char*, 4> words{"bash", "-c", script.c_str(), nullptr};
  pid_t child = 0;
  int status = 0;
  rusage usage{};
  if (posix_spawnp(&child, "bash", nullptr, nullptr, const_cast<char**>(words.data()), environ) !=
          0 ||
      wait4(child, &status, 0, &usage) != child) {
    throw std::runtime_error("cannot run " + command);
  }
  const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), bytes_of(root_ / "out"),
          bytes_of(root_ / "err"), seconds(usage.ru_utime) + seconds(usage.ru_stime),
          usage.ru_maxrss / 1024.0};
}

}  // namespace sokoscope
