#include <algorithm>

#include "core/probe/probe.h"
#include "core/screen/learn.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tests/fuzz/targets/targets.h"
#include "tools/app/probe/emulator.h"

namespace sokoscope {
namespace {

constexpr int kFuzzRows = 16;
constexpr int kFuzzColumns = 32;

/// A "game" that answers any key with its next piece of output.
class RecordedConsole final : public screen::GameConsole {
 public:
  explicit RecordedConsole(std::vector<std::string_view> answers) : answers_(std::move(answers)) {}

  Result<screen::ConsoleView> start() override {
    emulator_ = std::make_unique<Emulator>(kFuzzRows, kFuzzColumns);
    next_ = 0;
    return press({});
  }

  screen::ConsoleView press(const screen::TypedKey& /*key*/) override {
    if (next_ < answers_.size()) emulator_->feed(replaced(answers_[next_++], "\n", "\r\n"));
    return wait(1);
  }

  screen::ConsoleView wait(int milliseconds) override {
    constexpr int kMostViews = 400;
    return {emulator_->screen(),
            ++views_ < kMostViews ? screen::Attention::Idle : screen::Attention::Stopped, false,
            std::max(milliseconds, 1)};
  }

 private:
  std::vector<std::string_view> answers_;
  std::unique_ptr<Emulator> emulator_;
  std::size_t next_ = 0;
  int views_ = 0;
};

}  // namespace

void fuzz_screen(std::string_view bytes) {
  Emulator whole(kFuzzRows, kFuzzColumns);
  whole.feed(bytes);
  const screen::Screen& screen = whole.screen();
  require(screen.height() <= kFuzzRows, "output does not grow the screen");
  for (const std::string& line : screen.sketch()) {
    require(
        is_utf8(line) && std::ranges::none_of(line, [](char c) { return is_ascii(c) && c < ' '; }),
        "a screen is text");
  }

  RecordedConsole console(split(bytes, '~'));
  const screen::LearnedGame learned = screen::learn_game(console, {});
  require(learned.game || !learned.failure.error.message.empty(), "a failure has a cause");
  const Result<probe::Report> report = learned.game ? probe::probe(*learned.game, {}) : Error{};
  if (!report) return;
  for (const probe::GameFault& fault : report->faults) {
    require(!fault.moves.empty() && fault.frames.size() == fault.moves.size(),
            "a fault has a frame for each move");
    require(printable(fault.message) == fault.message, "a fault is safe to print");
  }
}

}  // namespace sokoscope
