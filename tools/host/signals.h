#pragma once

#include <stop_token>
#include <thread>

namespace sokoscope {

/// While this lives, Ctrl+C or SIGTERM asks for a stop where it would have ended the program. One
/// at a time.
class InterruptWatch {
 public:
  InterruptWatch();
  InterruptWatch(const InterruptWatch&) = delete;
  InterruptWatch& operator=(const InterruptWatch&) = delete;
  ~InterruptWatch();

  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  std::thread watcher_;
};

/// Has `handler` called, in the place of the program's end, when its terminal closes or it is told
/// to end. It may do no more than set an atomic flag.
void handle_requests_to_end(void (*handler)(int));

/// Past the system's limit on the size of files, a write then fails like any other and is cleaned
/// up, where it would have ended the program.
void survive_file_size_limit();

}  // namespace sokoscope
