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

/// Past the system's limit on the size of files, a write then fails like any other and is cleaned
/// up, where it would have ended the program.
void survive_file_size_limit();

}  // namespace sokoscope
