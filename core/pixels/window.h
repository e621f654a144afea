#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/image/image.h"
#include "core/screen/console.h"

namespace sokoscope::pixels {

struct WindowView {
  Screenshot picture;              ///< the same pointer for as long as nothing changes
  int windows = 1;                 ///< with its dialogs
  std::vector<std::string> words;  ///< lines since the last view: output, a new title, an alert
  screen::Attention attention = screen::Attention::Busy;  ///< or Deaf, Ended or Stopped
  int waited_ms = 1;    ///< for this view, less what an overloaded machine cost; 1 at least
  int exit_status = 0;  ///< once Ended
  std::string signal;   ///< what ended it instead, as in "Segmentation fault"
};

/// A game in a window or on a page.
class GameWindow {
 public:
  virtual ~GameWindow() = default;

  /// Ends the game if it runs, and starts it afresh. It need not show anything yet.
  virtual Result<> start() = 0;

  /// Presses or releases one stroke of a TypedKey: a key, or a click. Fails for a key that the
  /// keyboard lacks, and for a click on a text that is not there.
  virtual Result<> set_key(std::string_view stroke, bool is_down) = 0;

  /// Lets the game run for about a frame.
  virtual WindowView look() = 0;
};

}  // namespace sokoscope::pixels
