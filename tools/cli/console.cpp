#include "tools/cli/console.h"

#include <fmt/core.h>
#include <semaphore.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "core/text/display.h"

namespace sokoscope {
namespace {

constexpr std::array kStopSignals{SIGINT, SIGTERM};

/// Posting to a semaphore is among the few things that a signal handler may do.
sem_t interruption;

bool is_rich_terminal(int descriptor) {
  const char* no_color = std::getenv("NO_COLOR");
  const char* term = std::getenv("TERM");
  return isatty(descriptor) != 0 && (no_color == nullptr || *no_color == '\0') &&
         (term == nullptr || std::string_view(term) != "dumb");
}

void handle_stop_signals(void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  for (const int number : kStopSignals) sigaction(number, &action, nullptr);
}

}  // namespace

void print(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

void print_aside(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

bool flush_output() { return std::fflush(stdout) == 0 && std::ferror(stdout) == 0; }

ExitStatus refuse(const Error& error) {
  spdlog::error(error.text());
  return ExitStatus::Refused;
}

void warn(const Error& doubt) { spdlog::warn(doubt.text()); }

Pen Pen::for_output() {
  Pen pen;
  pen.has_colour_ = is_rich_terminal(STDOUT_FILENO);
  return pen;
}

std::string Pen::operator()(Tint tint, std::string_view text) const {
  constexpr std::array kCodes{"1", "2", "1;31", "1;33", "1;32", "1;34", "1;7;31"};
  if (!has_colour_) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<int>(tint)], text);
}

ProgressBar::ProgressBar() : is_wanted_(is_rich_terminal(STDERR_FILENO)) {}

ProgressBar::~ProgressBar() {
  if (is_wanted_) print_aside("\r\x1b[K");
}

void ProgressBar::show(int done, int total, std::string_view remark) {
  constexpr int kWidth = 24;
  const auto now = std::chrono::steady_clock::now();
  if (!is_wanted_ || now - last_drawn_ < std::chrono::milliseconds(100)) return;
  if (done > 0) last_drawn_ = now;
  const int filled = total > 0 ? static_cast<int>(std::int64_t{kWidth} * done / total) : 0;
  print_aside(fmt::format("\r[{:<{}}] {} of {}  {}\x1b[K", std::string(filled, '='), kWidth,
                          grouped(done), grouped(total), remark));
}

InterruptWatch::InterruptWatch() {
  sem_init(&interruption, 0, 0);
  watcher_ = std::thread([this] {
    while (sem_wait(&interruption) != 0 && errno == EINTR) {
    }
    source_.request_stop();
  });
  handle_stop_signals([](int) { sem_post(&interruption); });
}

InterruptWatch::~InterruptWatch() {
  // After a stop the report is still to be written, and `timeout` sends its signal twice.
  if (!source_.stop_requested()) handle_stop_signals(SIG_DFL);
  sem_post(&interruption);
  watcher_.join();
}

}  // namespace sokoscope
