#include "tests/support/open_counter.h"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace sokoscope {

// Closing is watched too, since the system merges two equal events in a row.
OpenCounter::OpenCounter(const std::filesystem::path& folder)
    : events_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
  if (inotify_add_watch(events_, folder.c_str(), IN_OPEN | IN_CLOSE) < 0) {
    throw std::runtime_error("cannot watch " + folder.string());
  }
}

OpenCounter::~OpenCounter() { ::close(events_); }

int OpenCounter::count(const std::string& file_name) {
  alignas(inotify_event) std::array<char, 1 << 14> buffer{};
  for (ssize_t size = 0; (size = ::read(events_, buffer.data(), buffer.size())) > 0;) {
    for (const char* at = buffer.data(); at < buffer.data() + size;) {
      const auto* event = reinterpret_cast<const inotify_event*>(at);
      if (event->len > 0 && (event->mask & IN_OPEN) != 0) ++counts_[event->name];
      at += sizeof(inotify_event) + event->len;
    }
  }
  return counts_[file_name];
}

}  // namespace sokoscope
