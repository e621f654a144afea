#include "tests/tools/cli/terminal/pseudo_terminal.h"

#include <poll.h>
#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <map>
#include <stdexcept>

namespace sokoscope {

PseudoTerminal::PseudoTerminal(const Scratch& scratch, const char* command, const char* file) {
  const winsize size{.ws_row = 12, .ws_col = 80};
  if (::openpty(&outer_, &inner_, nullptr, nullptr, &size) != 0) throw std::runtime_error("no pty");
  ::tcgetattr(inner_, &mode_);
  program_ = ::fork();
  if (program_ < 0) throw std::runtime_error("cannot fork");
  if (program_ > 0) return;
  ::close(outer_);
  ::login_tty(inner_);
  const rlimit no_core{};
  ::setrlimit(RLIMIT_CORE, &no_core);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  ::setenv("XDG_DATA_HOME", scratch.path().c_str(), 1);
  ::setenv("XDG_CONFIG_HOME", scratch.path().c_str(), 1);
  ::setenv("TERM", "xterm", 1);
  ::execl(SOKOSCOPE_BIN_DIR "/sokoscope", "sokoscope", command, (scratch / file).c_str(), nullptr);
  std::_Exit(127);
}

PseudoTerminal::~PseudoTerminal() {
  if (program_ > 0) {
    send(SIGKILL);
    wait();
  }
  ::close(outer_);
  ::close(inner_);
}

void PseudoTerminal::type(std::string_view keys) const {
  if (::write(outer_, keys.data(), keys.size()) != std::ssize(keys))
    throw std::runtime_error("cannot type");
}

void PseudoTerminal::send(int signal) const {
  if (program_ > 0) ::kill(program_, signal);
}

void PseudoTerminal::resize(int rows, int columns) const {
  const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns)};
  ::ioctl(outer_, TIOCSWINSZ, &size);
}

bool PseudoTerminal::read(int milliseconds) {
  pollfd input{.fd = outer_, .events = POLLIN};
  std::array<char, 4096> buffer{};
  const ssize_t count =
      ::poll(&input, 1, milliseconds) > 0 ? ::read(outer_, buffer.data(), buffer.size()) : 0;
  if (count > 0) output_.append(buffer.data(), count);
  return count > 0;
}

bool PseudoTerminal::shows(std::string_view text) {
  while (screen().find(text) == std::string::npos) {
    if (!read(60'000)) return false;
  }
  return true;
}

/// The game writes whole lines, each after a move of the cursor to its start.
std::string PseudoTerminal::screen() const {
  std::map<int, std::string> lines;
  int row = 0;
  for (std::size_t at = 0; at < output_.size(); ++at) {
    if (output_[at] != '\x1b') {
      lines[row] += output_[at];
      continue;
    }
    const std::size_t end = output_.find_first_of("HKhlm", at);
    if (end == std::string::npos) break;
    if (output_[end] == 'H') lines[row = std::atoi(&output_[at + 2])].clear();
    at = end;
  }
  std::string text;
  for (const auto& [number, line] : lines) text += line + '\n';
  return text;
}

int PseudoTerminal::wait() {
  int status = 0;
  while (::waitpid(program_, &status, WUNTRACED | WNOHANG) == 0) read(10);
  if (!WIFSTOPPED(status)) program_ = 0;
  for (bool has_more = true; has_more;) has_more = read(20);
  return status;
}

bool PseudoTerminal::is_as_it_was() const {
  termios now{};
  ::tcgetattr(inner_, &now);
  const auto is_undone = [&](const char* done, const char* undone) {
    return output_.rfind(undone) != std::string::npos &&
           output_.rfind(undone) > output_.rfind(done);
  };
  return now.c_lflag == mode_.c_lflag && now.c_iflag == mode_.c_iflag &&
         now.c_cc[VSUSP] == mode_.c_cc[VSUSP] && is_undone("\x1b[?1049h", "\x1b[?1049l") &&
         is_undone("\x1b[?25l", "\x1b[?25h");
}

}  // namespace sokoscope
