#include "tests/tools/app/probe/simulated_console.h"

#include <utility>

#include "core/text/strings.h"

namespace sokoscope {

void SimulatedConsole::print(std::string_view bytes) {
  emulator_->feed(replaced(bytes, "\n", "\r\n"));
}

Result<screen::ConsoleView> SimulatedConsole::start() {
  emulator_ = std::make_unique<Emulator>(48, 64);
  shown_ = std::make_unique<ShownGame>(look_, fresh_);
  line_.clear();
  late_answer_.clear();
  has_unread_key_ = false;
  print(shown_->start());
  return view(1);
}

screen::ConsoleView SimulatedConsole::press(const screen::TypedKey& key) {
  print(std::exchange(late_answer_, {}));
  has_unread_key_ = shown_->game().is_hung();
  for (const std::string& stroke : has_unread_key_ ? std::vector<std::string>() : key.strokes()) {
    const std::string bytes = emulator_->bytes_of(stroke);
    if (!look_.needs_enter) {
      if (!shown_->has_exited()) late_answer_ += shown_->press(bytes);
    } else if (bytes == "\r") {
      print("\n");
      late_answer_ += shown_->press(std::exchange(line_, {}));
    } else {
      print(replaced(bytes, "\x1b", "^["));
      line_ += bytes;
    }
  }
  due_ms_ = shown_->has_exited() ? 0 : timing_.lag_ms;
  if (due_ms_ == 0) print(std::exchange(late_answer_, {}));
  return view(1);
}

screen::ConsoleView SimulatedConsole::wait(int milliseconds) {
  if (late_answer_.empty() || milliseconds < due_ms_) {
    due_ms_ -= milliseconds;
    return view(std::max(milliseconds, 1));
  }
  print(std::exchange(late_answer_, {}));
  return view(std::max(due_ms_, 1));
}

screen::ConsoleView SimulatedConsole::view(int waited_ms) {
  screen::ConsoleView view{emulator_->screen(), timing_.at_rest, look_.needs_enter, waited_ms};
  if (shown_->game().is_hung())
    view.attention = has_unread_key_ ? screen::Attention::Deaf : screen::Attention::Busy;
  if (shown_->has_exited() || shown_->game().has_crashed())
    view.attention = screen::Attention::Ended;
  if (shown_->game().has_crashed()) view.signal = "Aborted";
  return view;
}

}  // namespace sokoscope
