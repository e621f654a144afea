#pragma once

#include <functional>

#include "core/pixels/window.h"
#include "tools/app/probe/game_clock.h"
#include "tools/app/probe/sandbox.h"
#include "tools/host/private_display.h"

namespace sokoscope {

using OnPicture = std::function<void(const Screenshot&)>;

/// A real program with a window on a private display.
class DisplayWindow final : public pixels::GameWindow {
 public:
  /// `display` is open, and `launch` leads there. Once `keep_going` is false, every view is
  /// Stopped.
  DisplayWindow(PrivateDisplay& display, FreshLaunch launch, std::function<bool()> keep_going,
                OnPicture on_picture = {});

  Result<> start() override;
  Result<> set_key(std::string_view stroke, bool is_down) override;
  pixels::WindowView look() override;

 private:
  void take_output(std::string_view bytes, std::vector<std::string>& lines);

  PrivateDisplay& display_;
  FreshLaunch launch_;
  std::function<bool()> keep_going_;
  OnPicture on_picture_;

  std::unique_ptr<TerminalProcess> process_;
  GameClock clock_;
  std::string line_;  ///< of its output, so far
  DisplayView shown_;
  std::chrono::nanoseconds used_{};  ///< of the processor, at the last look
  int idle_looks_ = 0;
};

}  // namespace sokoscope
