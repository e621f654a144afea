#include "tools/host/signals.h"

#include <semaphore.h>

#include <cerrno>
#include <csignal>

namespace sokoscope {
namespace {

/// Posting to a semaphore is among the few things that a signal handler may do.
sem_t g_interruption;

void handle_stop_signals(void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

}  // namespace

InterruptWatch::InterruptWatch() {
  sem_init(&g_interruption, 0, 0);
  watcher_ = std::thread([this] {
    while (sem_wait(&g_interruption) != 0 && errno == EINTR) {
    }
    source_.request_stop();
  });
  handle_stop_signals([](int) { sem_post(&g_interruption); });
}

InterruptWatch::~InterruptWatch() {
  // After a stop the report is still to be written, and `timeout` sends its signal twice.
  if (!source_.stop_requested()) handle_stop_signals(SIG_DFL);
  sem_post(&g_interruption);
  watcher_.join();
}

void handle_requests_to_end(void (*handler)(int)) {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, handler);
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace sokoscope
