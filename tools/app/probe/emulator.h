#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/screen/screen.h"

namespace sokoscope {

/// A terminal without a window: a program's output goes in, and its screen comes out. It takes any
/// bytes, cut anywhere, and its memory does not grow with them.
class Emulator {
 public:
  /// A line feed does not return to the first column, as on a terminal in raw mode.
  Emulator(int rows, int columns);
  ~Emulator();

  /// `on_repaint` is called with the screen as it was, whenever the program is about to clear it
  /// or to go back to its top left corner after drawing something.
  void feed(std::string_view bytes,
            const std::function<void(const screen::Screen&)>& on_repaint = {});

  /// Valid until the next `feed`.
  const screen::Screen& screen();

  /// What the terminal has to answer to the program's questions, such as where the cursor is.
  std::string take_replies();

  /// What the terminal sends for a stroke of a TypedKey; that depends on the program's settings.
  std::string bytes_of(std::string_view stroke);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sokoscope
