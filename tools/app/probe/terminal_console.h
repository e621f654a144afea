#pragma once

#include <chrono>
#include <functional>

#include "core/screen/console.h"
#include "tools/app/probe/emulator.h"
#include "tools/app/probe/sandbox.h"
#include "tools/host/terminal_process.h"

namespace sokoscope {

/// A real program on a pseudo-terminal.
class TerminalConsole final : public screen::GameConsole {
 public:
  /// Once `keep_going` is false, every call returns at once as Stopped.
  TerminalConsole(FreshLaunch launch, std::function<bool()> keep_going,
                  std::function<void(const screen::Screen&)> on_screen = {});

  Result<screen::ConsoleView> start() override;
  screen::ConsoleView press(const screen::TypedKey& key) override;
  screen::ConsoleView wait(int milliseconds) override;

 private:
  using Duration = std::chrono::microseconds;

  /// Returns by `limit`, or sooner where the program reads or pauses; with `needs_news`, only once
  /// it has written something or has begun to read.
  screen::ConsoleView watch(Duration limit, bool needs_news);

  bool take_output(Duration patience);

  FreshLaunch launch_;
  std::function<bool()> keep_going_;
  std::function<void(const screen::Screen&)> on_screen_;
  std::string java_notice_;  ///< what Java prints on finding its options; no part of the game
  std::unique_ptr<TerminalProcess> process_;
  std::unique_ptr<Emulator> emulator_;
  screen::Attention attention_ = screen::Attention::Busy;

  // For a program that repaints without a pause, and so is mostly seen halfway.
  screen::Screen last_whole_screen_;
  int repaints_ = 0;
};

}  // namespace sokoscope
