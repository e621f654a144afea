#include "tools/host/signals.h"

#include <csignal>
#include <mutex>

#include "tools/host/windows/api.h"

namespace sokoscope {
namespace {

std::mutex g_watch_guard;
std::stop_source g_watched{std::nostopstate};

/// Runs on a thread of its own.
BOOL WINAPI on_interruption(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) return FALSE;
  const std::lock_guard lock(g_watch_guard);
  g_watched.request_stop();
  return TRUE;
}

}  // namespace

InterruptWatch::InterruptWatch() {
  const std::lock_guard lock(g_watch_guard);
  g_watched = source_;
  SetConsoleCtrlHandler(on_interruption, TRUE);
}

InterruptWatch::~InterruptWatch() {
  // After a stop the report is still to be written.
  if (!source_.stop_requested()) SetConsoleCtrlHandler(on_interruption, FALSE);
}

void handle_requests_to_end(void (*handler)(int)) {
  for (const int number : {SIGINT, SIGBREAK}) std::signal(number, handler);
}

// Windows sets no such limit.
void survive_file_size_limit() {}

}  // namespace sokoscope
