#pragma once

#include "tools/host/process.h"
#include "tools/host/terminal.h"

namespace sokoscope {

/// What a program and the programs that it started are doing at this moment.
struct ProcessActivity {
  bool has_unread_input = false;
  bool is_running = false;    ///< some thread runs, or would if a processor were free
  bool awaits_input = false;  ///< some thread waits for the terminal; false if the system is mute
  bool has_timer = false;     ///< some thread may wake with no input; true if the system is mute
  bool wants_line = false;    ///< the terminal holds input back until Enter
  std::chrono::nanoseconds processor_time{};  ///< of the threads that are alive
};

/// A running program on a pseudo-terminal. It and all that it started are killed when this ends,
/// or this program does.
class TerminalProcess {
 public:
  /// Fails, with the cause, where the program cannot be started. It is told that the terminal is
  /// an xterm that takes UTF-8.
  static Result<std::unique_ptr<TerminalProcess>> start(Launch launch, TerminalSize size);

  virtual ~TerminalProcess() = default;

  /// Never waits: what a program that does not read has no room for is lost.
  virtual void write(std::string_view bytes) = 0;

  /// Returns as soon as there is any output, with at most 64 KiB. It misses nothing that was
  /// written before the call.
  virtual std::string read(std::chrono::microseconds patience) = 0;

  /// None while it runs.
  virtual std::optional<ProcessExit> exit() = 0;

  virtual ProcessActivity activity() = 0;
};

}  // namespace sokoscope
