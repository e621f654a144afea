#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "tools/host/windows/api.h"

namespace sokoscope {

/// A pipe to or from a child. Our end never waits longer than it is told; the child's is an
/// ordinary one.
class Pipe {
 public:
  enum class Flow : std::uint8_t { ToChild, FromChild };

  /// Not open where it could not be made.
  explicit Pipe(Flow flow);
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() { close(); }

  bool is_open() const { return static_cast<bool>(ours_); }
  void close();

  /// It can be inherited. Close it once the child has it, or the pipe never ends.
  Handle& childs_end() { return theirs_; }

  /// False where the child has closed its end, or has not taken it all within `patience`.
  bool write(std::string_view bytes, std::chrono::microseconds patience);

  /// Until one of the pipes has bytes or has ended.
  static void wait_for_any(std::initializer_list<Pipe*> pipes, std::chrono::microseconds patience);

  /// What has come, at most 64 KiB, without waiting. Closes the pipe at its end.
  std::string read();

 private:
  void start_reading();

  Handle ours_;
  Handle theirs_;
  Handle done_;  ///< the event of `transfer_`
  OVERLAPPED transfer_{};
  bool is_reading_ = false;
  std::array<char, 1 << 15> buffer_;
};

}  // namespace sokoscope
