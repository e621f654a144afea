#include "tools/host/posix/child.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>
#include <thread>

#include "tools/host/posix/descriptor.h"

namespace sokoscope {
namespace {

std::vector<std::string> environment_of(const Launch& launch) {
  std::vector<std::string> variables;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string name(*each, std::strcspn(*each, "="));
    if (!launch.environment.contains(name)) variables.emplace_back(*each);
  }
  for (const auto& [name, value] : launch.environment) {
    variables.emplace_back(name).append("=").append(value);
  }
  return variables;
}

std::vector<char*> c_strings(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// Runs between `fork` and `exec`, where nothing may be allocated. Returns only on failure.
void become_program(const Launch& launch, std::array<int, 3> streams, char** arguments,
                    char** variables) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  ::setsid();
  for (int number = 0; number < 3; ++number) {
    if (::dup2(streams[number], number) < 0) return;
  }
  if (::isatty(STDIN_FILENO) != 0) ::ioctl(STDIN_FILENO, TIOCSCTTY, 0);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  if (!launch.folder.empty() && ::chdir(launch.folder.c_str()) != 0) return;
  ::execvpe(arguments[0], arguments, variables);
}

}  // namespace

Result<Child> Child::start(const Launch& launch, std::array<int, 3> streams) {
  constexpr std::string_view kStarting = "start the program";
  if (launch.command.empty()) return Error{"the command is empty"};
  if (std::error_code ignored;
      !launch.folder.empty() && !std::filesystem::is_directory(launch.folder, ignored)) {
    return system_error("run a program in this folder", launch.folder, ENOENT);
  }
  std::vector<std::string> words = launch.command;
  std::vector<std::string> environment = environment_of(launch);
  std::vector<char*> arguments = c_strings(words);
  std::vector<char*> variables = c_strings(environment);

  // A successful `exec` closes this pipe; a failed one sends its cause through it.
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) return system_error(kStarting, words[0]);
  const Descriptor from_child(ends[0]);
  Descriptor to_parent(ends[1]);
  const pid_t id = ::fork();
  if (id < 0) return system_error(kStarting, words[0]);
  if (id == 0) {
    become_program(launch, streams, arguments.data(), variables.data());
    const int cause = errno;
    write_all(to_parent.get(), {reinterpret_cast<const char*>(&cause), sizeof cause});
    ::_exit(127);
  }
  Child child(id);
  to_parent.close();
  int cause = 0;
  while (::read(from_child.get(), &cause, sizeof cause) < 0 && errno == EINTR) {
  }
  if (cause != 0) return system_error(kStarting, words[0], cause);
  return child;
}

Child::Child(Child&& other) noexcept : id_(std::exchange(other.id_, -1)) {}

Child::~Child() {
  if (id_ < 0) return;
  ::kill(-id_, SIGKILL);
  while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::optional<ProcessExit> Child::wait(std::chrono::milliseconds patience) const {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (;;) {
    // It is not reaped here, so that its id cannot pass to a stranger before the group is killed.
    siginfo_t info{};
    if (::waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == id_) {
      if (info.si_code == CLD_EXITED) return ProcessExit{.status = info.si_status};
      return ProcessExit{.signal = ::strsignal(info.si_status)};
    }
    if (std::chrono::steady_clock::now() >= deadline) return std::nullopt;
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
}

}  // namespace sokoscope
