#pragma once

#include <string>

#include "core/screen/keys.h"
#include "core/screen/screen.h"

namespace sokoscope::screen {

/// What a program is doing, as far as the system tells.
enum class Attention : std::uint8_t {
  Deaf,     ///< it has not read the last key
  Busy,     ///< it runs or sleeps; also where the system does not tell
  Reading,  ///< it waits for a key, but a timer may wake it too
  Idle,     ///< it waits for a key and for nothing else, so its screen is final
  Ended,
  Stopped,  ///< we may wait for it no longer
};

struct ConsoleView {
  Screen screen;
  Attention attention = Attention::Busy;
  bool wants_line = false;  ///< the terminal holds keys back until Enter
  int waited_ms = 0;        ///< for this view, less what an overloaded machine cost; 1 at least
  int exit_status = 0;      ///< once Ended
  std::string signal;       ///< what ended it instead, as in "Segmentation fault"
};

/// A program on a terminal. Each call returns as soon as the program waits for a key, has ended or
/// has paused in its output. Whether that is its whole answer is for the caller to judge.
class GameConsole {
 public:
  virtual ~GameConsole() = default;

  /// Ends the program if it runs, and starts it afresh.
  virtual Result<ConsoleView> start() = 0;

  virtual ConsoleView press(const TypedKey& key) = 0;

  /// Returns once there has been more output, or the program has begun to wait for a key, or after
  /// `milliseconds`.
  virtual ConsoleView wait(int milliseconds) = 0;
};

}  // namespace sokoscope::screen
