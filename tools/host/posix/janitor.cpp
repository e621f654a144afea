#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "tools/host/folders.h"
#include "tools/host/posix/descriptor.h"

namespace sokoscope {
namespace {

/// A shell in a session of its own, whose input ends when we do. It gives the programs that work
/// in the folder a moment to be killed first.
class Janitor {
 public:
  explicit Janitor(std::string folder) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) return;
    const Descriptor theirs(ends[0]);
    ours_ = Descriptor(ends[1]);
    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, theirs.get(), STDIN_FILENO);
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDOUT_FILENO);
    posix_spawnattr_t session;
    ::posix_spawnattr_init(&session);
    ::posix_spawnattr_setflags(&session, POSIX_SPAWN_SETSID);
    std::array<std::string, 3> words{"sh", "-c", R"(read -r _; sleep 1; rm -rf -- "$0")"};
    const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(),
                                         folder.data(), nullptr};
    if (::posix_spawn(&shell_, "/bin/sh", &files, &session, arguments.data(), environ) != 0)
      shell_ = 0;
    ::posix_spawnattr_destroy(&session);
    ::posix_spawn_file_actions_destroy(&files);
  }
  Janitor(const Janitor&) = delete;
  Janitor& operator=(const Janitor&) = delete;
  ~Janitor() {
    if (shell_ <= 0) return;
    ::kill(shell_, SIGKILL);
    while (::waitpid(shell_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

 private:
  Descriptor ours_;
  pid_t shell_ = 0;
};

}  // namespace

std::shared_ptr<void> remove_if_killed(const std::filesystem::path& folder) {
  return std::make_shared<Janitor>(folder.string());
}

}  // namespace sokoscope
