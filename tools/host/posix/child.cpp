#include "tools/host/posix/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

namespace sokoscope {
namespace {

std::vector<std::string> environment_of(const Launch& launch) {
  std::vector<std::string> variables;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string name(*each, std::strcspn(*each, "="));
    if (!launch.environment.contains(name)) variables.emplace_back(*each);
  }
  for (const auto& [name, value] : launch.environment) {
    if (!value.empty()) variables.emplace_back(name).append("=").append(value);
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

// The keeper is a fork of a program with threads, so it too allocates nothing.

void send_cause(int descriptor) {
  const int cause = errno;
  write_all(descriptor, {reinterpret_cast<const char*>(&cause), sizeof cause});
}

/// False where there is none to be seen. They are not reaped yet, so no id can be a stranger's.
bool kill_own_children() {
  const Descriptor list(::open("/proc/thread-self/children", O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> text;
  const ssize_t size = ::read(list.get(), text.data(), text.size());
  pid_t child = 0;
  for (ssize_t at = 0; at < size; ++at) {
    if (text[at] != ' ') {
      child = child * 10 + (text[at] - '0');
    } else if (child > 0) {
      ::kill(std::exchange(child, 0), SIGKILL);
    }
  }
  return size > 0;
}

/// Reports the program's exit on `line`, and kills all that descends from here once that closes.
[[noreturn]] void keep(pid_t program, int line) {
  ::dup2(line, 0);
  ::closefrom(1);
  sigset_t exits;
  sigemptyset(&exits);
  sigaddset(&exits, SIGCHLD);
  std::array<pollfd, 2> events{{{0, POLLIN}, {::signalfd(-1, &exits, SFD_NONBLOCK), POLLIN}}};
  for (bool is_reported = false; events[0].revents == 0;) {
    signalfd_siginfo signal;
    while (::read(events[1].fd, &signal, sizeof signal) > 0) {
    }
    // It is not reaped here, so that its id cannot pass to a stranger before the group is killed.
    siginfo_t exit{};
    ::waitid(P_PID, program, &exit, WEXITED | WNOHANG | WNOWAIT);
    if (exit.si_pid == program && !std::exchange(is_reported, true)) {
      ::send(0, &exit, sizeof exit, MSG_NOSIGNAL);
    }
    ::poll(events.data(), events.size(), -1);
  }
  ::kill(-program, SIGKILL);
  ::kill(program, SIGKILL);
  // Each death hands its orphans to the keeper.
  while (kill_own_children() && ::wait(nullptr) > 0) {
  }
  ::_exit(0);
}

/// Forks the program off the keeper, and returns in the program alone.
void fork_off_keeper(int line, int failures) {
  sigset_t all;
  sigfillset(&all);
  ::sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  ::setsid();
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  const pid_t program = ::fork();
  if (program > 0) keep(program, line);
  if (program == 0) return;
  send_cause(failures);
  ::_exit(1);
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
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    return system_error(kStarting, words[0]);
  }
  Descriptor line(ends[0]);
  const Descriptor keepers_line(ends[1]);
  const pid_t keeper = ::fork();
  if (keeper < 0) return system_error(kStarting, words[0]);
  if (keeper == 0) {
    fork_off_keeper(keepers_line.get(), to_parent.get());
    become_program(launch, streams, arguments.data(), variables.data());
    send_cause(to_parent.get());
    ::_exit(127);
  }
  Child child(keeper, std::move(line));
  to_parent.close();
  int cause = 0;
  while (::read(from_child.get(), &cause, sizeof cause) < 0 && errno == EINTR) {
  }
  if (cause != 0) return system_error(kStarting, words[0], cause);
  return child;
}

Child::Child(Child&& other) noexcept
    : keeper_(std::exchange(other.keeper_, -1)),
      line_(std::move(other.line_)),
      exit_(std::move(other.exit_)) {}

Child::~Child() {
  if (keeper_ < 0) return;
  ::shutdown(line_.get(), SHUT_RDWR);
  while (::waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::optional<ProcessExit> Child::wait(std::chrono::milliseconds patience) {
  pollfd report{.fd = line_.get(), .events = POLLIN};
  if (exit_ || ::poll(&report, 1, static_cast<int>(patience.count())) <= 0) return exit_;
  siginfo_t info{};
  const bool is_told = ::read(line_.get(), &info, sizeof info) == sizeof info;
  if (is_told && info.si_code == CLD_EXITED) {
    exit_ = ProcessExit{.status = info.si_status};
  } else {
    exit_ = ProcessExit{.signal = ::strsignal(is_told ? info.si_status : SIGKILL)};
  }
  return exit_;
}

}  // namespace sokoscope
