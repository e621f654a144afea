#pragma once

#include <memory>

#include "core/screen/console.h"
#include "tests/faulty_game/game/looks.h"
#include "tools/app/probe/emulator.h"

namespace sokoscope {

/// The faulty game behind the real emulator, with no process and no real time.
class SimulatedConsole final : public screen::GameConsole {
 public:
  struct Timing {
    screen::Attention at_rest = screen::Attention::Idle;  ///< Busy for a game that polls
    int lag_ms = 0;                                       ///< before it answers
  };

  SimulatedConsole(const GameLook& look, FaultyGame game, Timing timing)
      : look_(look), fresh_(std::move(game)), timing_(timing) {}

  Result<screen::ConsoleView> start() override;
  screen::ConsoleView press(const screen::TypedKey& key) override;
  screen::ConsoleView wait(int milliseconds) override;

 private:
  void print(std::string_view bytes);
  screen::ConsoleView view(int waited_ms);

  const GameLook& look_;
  FaultyGame fresh_;
  Timing timing_;
  std::unique_ptr<Emulator> emulator_;
  std::unique_ptr<ShownGame> shown_;
  std::string line_;
  std::string late_answer_;
  int due_ms_ = 0;
  bool has_unread_key_ = false;
};

}  // namespace sokoscope
