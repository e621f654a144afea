#include "tools/host/terminal.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "tools/host/posix/descriptor.h"
#include "tools/host/screen_codes.h"

namespace sokoscope {
namespace {

constexpr std::array kCaughtSignals{SIGHUP,  SIGINT,  SIGQUIT, SIGILL,  SIGABRT, SIGBUS,
                                    SIGFPE,  SIGSEGV, SIGPIPE, SIGALRM, SIGTERM, SIGUSR1,
                                    SIGUSR2, SIGXCPU, SIGXFSZ, SIGTSTP, SIGCONT, SIGWINCH};

// What the signal handler needs.
termios g_usual_mode;
std::array<struct sigaction, NSIG> g_usual_actions;
volatile std::sig_atomic_t g_is_screen_stale = 0;

void write_to_terminal(std::string_view bytes) { write_all(STDOUT_FILENO, bytes); }

void take_terminal() {
  termios mode = g_usual_mode;
  mode.c_lflag &= ~(ICANON | ECHO | IEXTEN);
  mode.c_iflag &= ~IXON;
  mode.c_cc[VMIN] = 1;
  mode.c_cc[VTIME] = 0;
  mode.c_cc[VSUSP] = _POSIX_VDISABLE;  // Ctrl+Z is undo, as in the window
  ::tcsetattr(STDIN_FILENO, TCSANOW, &mode);
  write_to_terminal(kEnterScreen);
  g_is_screen_stale = 1;
}

void give_terminal_back() {
  write_to_terminal(kLeaveScreen);
  ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &g_usual_mode);
}

void on_terminal_signal(int signal) {
  const int saved_errno = errno;
  if (signal == SIGWINCH) {
    g_is_screen_stale = 1;
  } else if (signal == SIGCONT) {
    take_terminal();
  } else if (signal == SIGTSTP) {
    give_terminal_back();
    ::raise(SIGSTOP);
  } else {
    give_terminal_back();
    std::signal(signal, SIG_DFL);
    ::raise(signal);
  }
  errno = saved_errno;
}

}  // namespace

bool shows_colour(OutputStream stream) {
  const char* no_color = std::getenv("NO_COLOR");
  const char* term = std::getenv("TERM");
  return ::isatty(stream == OutputStream::Standard ? STDOUT_FILENO : STDERR_FILENO) != 0 &&
         (no_color == nullptr || *no_color == '\0') &&
         (term == nullptr || std::string_view(term) != "dumb");
}

bool Terminal::is_available() { return ::isatty(STDIN_FILENO) && ::isatty(STDOUT_FILENO); }

Terminal::Terminal() {
  ::tcgetattr(STDIN_FILENO, &g_usual_mode);
  struct sigaction action {};
  action.sa_handler = on_terminal_signal;
  for (const int signal : kCaughtSignals) {
    ::sigaction(signal, nullptr, &g_usual_actions[signal]);
    if (g_usual_actions[signal].sa_handler != SIG_IGN) ::sigaction(signal, &action, nullptr);
  }
  take_terminal();
}

Terminal::~Terminal() {
  give_terminal_back();
  for (const int signal : kCaughtSignals) ::sigaction(signal, &g_usual_actions[signal], nullptr);
}

TerminalSize Terminal::size() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0) return {};
  return {size.ws_row, size.ws_col};
}

void Terminal::show(std::vector<std::string> lines) {
  if (g_is_screen_stale) shown_.clear();
  g_is_screen_stale = 0;
  lines.resize(size().rows);
  write_to_terminal(screen_changes(shown_, lines));
  shown_ = std::move(lines);
}

std::optional<std::string> Terminal::read() {
  // A signal that comes between the test of the flag and the wait must still end the wait.
  sigset_t redrawing;
  sigset_t usual;
  sigemptyset(&redrawing);
  sigaddset(&redrawing, SIGWINCH);
  sigaddset(&redrawing, SIGCONT);
  ::pthread_sigmask(SIG_BLOCK, &redrawing, &usual);
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  const bool has_input = !g_is_screen_stale && ::ppoll(&input, 1, nullptr, &usual) > 0;
  ::pthread_sigmask(SIG_SETMASK, &usual, nullptr);
  if (!has_input) return "";
  std::array<char, 4096> buffer{};
  const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count > 0) return std::string(buffer.data(), count);
  if (count < 0 && errno == EINTR) return "";
  return std::nullopt;
}

}  // namespace sokoscope
