#include "tools/host/terminal_process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>

#include <cstdlib>
#include <thread>

#include "core/text/strings.h"
#include "tools/host/posix/child.h"
#include "tools/host/posix/descriptor.h"
#include "tools/host/posix/threads.h"

namespace sokoscope {
namespace {

/// The first of the three variables that is set decides which characters a program can print.
void ask_for_utf8(Launch& launch) {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') continue;
    if (!contains_any_case(value, "utf")) launch.environment.emplace(name, "C.UTF-8");
    return;
  }
  launch.environment.emplace("LANG", "C.UTF-8");
}

class PtyProcess final : public TerminalProcess {
 public:
  PtyProcess(Descriptor ours, Descriptor theirs, std::string name, Child child)
      : ours_(std::move(ours)),
        theirs_(std::move(theirs)),
        name_(std::move(name)),
        child_(std::move(child)) {}

  /// Closing the terminal first lets a program remove its lock and swap files, which would greet
  /// the next start. It has only as long as it keeps working at that.
  ~PtyProcess() override {
    using namespace std::chrono_literals;
    const auto used_before = activity_below(child_.keeper(), name_).processor_time;
    const auto deadline = std::chrono::steady_clock::now() + 1s;
    ours_.close();
    for (int idle_looks = 0; idle_looks < 2 && std::chrono::steady_clock::now() < deadline;) {
      std::this_thread::sleep_for(300us);
      const ProcessActivity activity = activity_below(child_.keeper(), name_);
      if (activity.processor_time > used_before + 50ms) break;
      idle_looks = activity.is_running ? 0 : idle_looks + 1;
    }
  }

  void write(std::string_view bytes) override { write_all(ours_.get(), bytes); }

  std::string read(std::chrono::microseconds patience) override {
    pollfd output{.fd = ours_.get(), .events = POLLIN};
    const timespec limit{patience.count() / 1'000'000, patience.count() % 1'000'000 * 1'000};
    ::ppoll(&output, 1, &limit, nullptr);
    std::string bytes;
    std::array<char, 4096> piece;
    for (int pieces = 0; pieces < 16; ++pieces) {
      const ssize_t count = ::read(ours_.get(), piece.data(), piece.size());
      if (count <= 0) break;
      bytes.append(piece.data(), count);
    }
    return bytes;
  }

  std::optional<ProcessExit> exit() override { return child_.wait({}); }

  ProcessActivity activity() override {
    // Polling also makes the system deliver input that is still on its way, and wake its reader.
    pollfd input{.fd = theirs_.get(), .events = POLLIN};
    const bool has_unread_input = ::poll(&input, 1, 0) > 0 && (input.revents & POLLIN) != 0;
    ProcessActivity activity = activity_below(child_.keeper(), name_);
    activity.has_unread_input = has_unread_input;
    termios settings{};
    ::tcgetattr(theirs_.get(), &settings);
    activity.wants_line = (settings.c_lflag & ICANON) != 0;
    activity.has_timer |= !activity.wants_line && settings.c_cc[VMIN] == 0;
    return activity;
  }

 private:
  Descriptor ours_;
  Descriptor theirs_;  ///< kept, to see what the program has not read
  std::string name_;
  Child child_;
};

}  // namespace

Result<std::unique_ptr<TerminalProcess>> TerminalProcess::start(Launch launch, TerminalSize size) {
  constexpr std::string_view kOpening = "open a pseudo-terminal";
  Descriptor ours(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK));
  std::array<char, 64> name{};
  if (!ours || ::grantpt(ours.get()) != 0 || ::unlockpt(ours.get()) != 0 ||
      ::ptsname_r(ours.get(), name.data(), name.size()) != 0) {
    return system_error(kOpening, {});
  }
  Descriptor theirs(::open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC));
  const winsize window{.ws_row = static_cast<unsigned short>(size.rows),
                       .ws_col = static_cast<unsigned short>(size.columns)};
  if (!theirs || ::ioctl(theirs.get(), TIOCSWINSZ, &window) != 0) return system_error(kOpening, {});
  launch.environment.emplace("TERM", "xterm-256color");
  launch.environment.emplace("LINES", std::to_string(size.rows));
  launch.environment.emplace("COLUMNS", std::to_string(size.columns));
  ask_for_utf8(launch);
  Result<Child> child = Child::start(launch, {theirs.get(), theirs.get(), theirs.get()});
  if (!child) return child.error();
  return std::unique_ptr<TerminalProcess>(std::make_unique<PtyProcess>(
      std::move(ours), std::move(theirs), name.data(), std::move(*child)));
}

}  // namespace sokoscope
