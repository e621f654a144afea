#include "tools/host/posix/threads.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/syscall.h>

#include <array>
#include <cstdlib>

#include "core/text/strings.h"
#include "tools/host/posix/descriptor.h"

namespace sokoscope {
namespace {

constexpr std::size_t kMostProcesses = 256;

/// Empty where it cannot be read.
std::string proc_text(const std::string& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> bytes;
  const ssize_t count = file ? ::read(file.get(), bytes.data(), bytes.size()) : 0;
  return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

/// The number of a system call, and its six arguments.
using SystemCall = std::array<std::int64_t, 7>;

SystemCall system_call_of(const std::string& text) {
  SystemCall call{};
  const char* at = text.c_str();
  for (std::int64_t& number : call) {
    char* end = nullptr;
    number = static_cast<std::int64_t>(std::strtoull(at, &end, 0));
    at = end;
  }
  return call;
}

bool is_terminal_of(const std::string& thread, std::int64_t number, const std::string& terminal) {
  std::error_code ignored;
  const auto target =
      std::filesystem::read_symlink(fmt::format("{}/fd/{}", thread, number), ignored);
  return target == terminal || target == "/dev/tty";
}

/// False for a call that is none of the usual waits. A wait for several descriptors is taken to
/// include the terminal: which they are lies in the program's memory.
bool add_blocked_thread(const std::string& thread, const SystemCall& call,
                        const std::string& terminal, ProcessActivity& activity) {
  const auto waits = [&](bool is_for_input, bool has_timer) {
    activity.awaits_input |= is_for_input;
    activity.has_timer |= has_timer;
    return true;
  };
  switch (call[0]) {
    case SYS_read:
    case SYS_readv: return waits(is_terminal_of(thread, call[1], terminal), false);
#ifdef SYS_poll  // newer processors have only the calls that follow each of these
    case SYS_poll: return waits(call[2] > 0, static_cast<int>(call[3]) >= 0);
    case SYS_select: return waits(call[1] > 0, call[5] != 0);
    case SYS_epoll_wait: return waits(true, static_cast<int>(call[4]) >= 0);
#endif
    case SYS_ppoll: return waits(call[2] > 0, call[3] != 0);
    case SYS_pselect6: return waits(call[1] > 0, call[5] != 0);
    case SYS_epoll_pwait: return waits(true, static_cast<int>(call[4]) >= 0);
    case SYS_futex: return waits(false, call[4] != 0);
    case SYS_wait4:
    case SYS_waitid: return true;
    default: return false;
  }
}

void add_thread(const std::string& thread, const std::string& terminal, ProcessActivity& activity) {
  activity.processor_time +=
      std::chrono::nanoseconds(std::strtoll(proc_text(thread + "/schedstat").c_str(), nullptr, 10));
  const std::string call = proc_text(thread + "/syscall");
  const bool is_in_call = !call.empty() && is_digit(call[0]);
  if (is_in_call && add_blocked_thread(thread, system_call_of(call), terminal, activity)) return;
  const std::string status = proc_text(thread + "/stat");
  const std::size_t state = status.rfind(')') + 2;
  if (state >= status.size() || status[state] == 'Z') return;
  activity.is_running |= (!call.empty() && !is_in_call) || status[state] != 'S';
  activity.has_timer = true;
}

/// Counts the threads into `threads`.
ProcessActivity scan_below(pid_t ancestor, const std::string& terminal, int& threads) {
  ProcessActivity activity;
  std::vector<std::string> processes{std::to_string(ancestor)};
  for (std::size_t next = 0; next < processes.size() && next < kMostProcesses; ++next) {
    std::error_code gone;
    for (std::filesystem::directory_iterator task("/proc/" + processes[next] + "/task", gone), end;
         !gone && task != end; task.increment(gone)) {
      const std::string thread = task->path().string();
      if (next > 0) {
        add_thread(thread, terminal, activity);
        ++threads;
      }
      const std::string children = proc_text(thread + "/children");
      for (const std::string_view child : split(trimmed(children), ' ')) {
        processes.emplace_back(child);
      }
    }
  }
  activity.has_timer |= threads == 0;
  return activity;
}

}  // namespace

ProcessActivity activity_below(pid_t ancestor, const std::string& terminal) {
  int threads = 0;
  const ProcessActivity first = scan_below(ancestor, terminal, threads);
  if (first.is_running || threads < 2) return first;
  // One thread may have woken another that had been looked at already.
  ProcessActivity second = scan_below(ancestor, terminal, threads);
  second.is_running |= second.processor_time != first.processor_time;
  return second;
}

}  // namespace sokoscope
