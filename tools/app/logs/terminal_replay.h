#pragma once

#include <string_view>

#include "core/trace/reader.h"
#include "tools/app/probe/emulator.h"

namespace sokoscope {

/// Plays a recording of a game's output on a terminal emulator, and gives a TraceReader the screen
/// each time that the game has drawn something and goes on elsewhere.
class TerminalReplay {
 public:
  /// The start of the log tells whether its line feeds return to the first column.
  explicit TerminalReplay(std::string_view beginning);

  /// Takes more UTF-8, cut anywhere.
  Result<> feed(std::string_view text, trace::TraceReader& reader);

  /// Gives the screen as it is now, if something has been drawn since it was last given.
  Result<> show(trace::TraceReader& reader);

 private:
  Emulator emulator_;
  bool adds_returns_;
  bool has_drawn_ = false;
  int line_ = 1;
};

}  // namespace sokoscope
