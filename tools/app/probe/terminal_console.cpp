#include "tools/app/probe/terminal_console.h"

#include <algorithm>
#include <utility>

#include "core/text/strings.h"
#include "tools/app/probe/game_clock.h"

namespace sokoscope {
namespace {

using namespace std::chrono_literals;

/// Room for a large board in ruled boxes.
constexpr TerminalSize kGameTerminal{.rows = 60, .columns = 160};

constexpr auto kFirstLook = 30ms;
constexpr auto kShortestPoll = 100us;
constexpr auto kLongestPoll = 2000us;

/// A program that keeps the processor busy has paused once it has written nothing for so long.
constexpr auto kBusyPause = 4ms;

screen::Attention attention_of(const ProcessActivity& activity) {
  if (activity.has_unread_input) return screen::Attention::Deaf;
  if (activity.is_running || !activity.awaits_input) return screen::Attention::Busy;
  return activity.has_timer ? screen::Attention::Reading : screen::Attention::Idle;
}

}  // namespace

TerminalConsole::TerminalConsole(FreshLaunch launch, std::function<bool()> keep_going,
                                 std::function<void(const screen::Screen&)> on_screen)
    : launch_(std::move(launch)),
      keep_going_(std::move(keep_going)),
      on_screen_(std::move(on_screen)) {}

Result<screen::ConsoleView> TerminalConsole::start() {
  process_.reset();
  Result<Launch> launch = launch_();
  if (!launch) return launch.error();
  java_notice_ =
      std::string("Picked up ") + kJavaOptions + ": " + launch->environment[kJavaOptions];
  Result<std::unique_ptr<TerminalProcess>> process = TerminalProcess::start(*launch, kGameTerminal);
  if (!process) return process.error();
  process_ = std::move(*process);
  emulator_ = std::make_unique<Emulator>(kGameTerminal.rows, kGameTerminal.columns);
  return watch(kFirstLook, false);
}

screen::ConsoleView TerminalConsole::press(const screen::TypedKey& key) {
  const std::vector<std::string>& strokes = key.strokes();
  std::string bytes;
  for (std::size_t at = 0; at < strokes.size(); ++at) {
    // A line comes at once; other strokes one by one, as a game may drop what is typed ahead.
    if (at > 0 && strokes[at] != screen::TypedKey::kEnter) {
      process_->write(std::exchange(bytes, {}));
      watch(kFirstLook, false);
    }
    bytes += emulator_->bytes_of(strokes[at]);
  }
  process_->write(bytes);
  return watch(kFirstLook, false);
}

screen::ConsoleView TerminalConsole::wait(int milliseconds) {
  return watch(std::chrono::milliseconds(milliseconds), true);
}

bool TerminalConsole::take_output(Duration patience) {
  const std::string bytes = process_->read(patience);
  if (bytes.empty()) return false;
  emulator_->feed(replaced(bytes, java_notice_, ""), [this](const screen::Screen& whole) {
    if (++repaints_ > 1) last_whole_screen_ = whole;
  });
  process_->write(emulator_->take_replies());
  return true;
}

screen::ConsoleView TerminalConsole::watch(Duration limit, bool needs_news) {
  const bool was_reading =
      attention_ == screen::Attention::Reading || attention_ == screen::Attention::Idle;
  screen::ConsoleView view;
  GameClock clock;
  Duration last_output{};
  bool has_output = false;
  bool is_halfway = false;
  repaints_ = 0;
  for (Duration poll = kShortestPoll;; poll = std::min<Duration>(2 * poll, kLongestPoll)) {
    bool has_written = take_output(poll);
    const std::optional<ProcessExit> exit = process_->exit();
    const ProcessActivity activity = process_->activity();
    // What it wrote before it was seen to wait, or to have ended. An answer to that may wake it.
    const bool has_written_since = take_output({});
    has_written |= has_written_since;
    clock.advance(activity);
    if (has_written) {
      has_output = true;
      last_output = clock.elapsed();
      poll = kShortestPoll / 2;
    }
    view.wants_line = activity.wants_line;
    attention_ = attention_of(activity);
    if (has_written_since && attention_ != screen::Attention::Deaf)
      attention_ = screen::Attention::Busy;
    if (!keep_going_()) attention_ = screen::Attention::Stopped;
    if (exit && (!has_written_since || clock.elapsed() >= limit) &&
        attention_ != screen::Attention::Stopped) {
      attention_ = screen::Attention::Ended;
      view.exit_status = exit->status;
      view.signal = exit->signal;
    }
    if (attention_ >= screen::Attention::Ended) break;
    const bool is_reading = attention_ >= screen::Attention::Reading;
    const bool has_paused = attention_ != screen::Attention::Deaf && !has_written_since &&
                            (!activity.is_running || clock.elapsed() - last_output >= kBusyPause);
    if (has_paused && (!needs_news || has_output || (is_reading && !was_reading))) break;
    is_halfway = !has_paused && repaints_ > 2;
    if (clock.elapsed() >= limit || (is_halfway && attention_ == screen::Attention::Busy)) break;
    is_halfway = false;
  }
  view.screen = is_halfway ? last_whole_screen_ : emulator_->screen();
  view.attention = attention_;
  view.waited_ms = std::max(1, static_cast<int>(clock.elapsed() / 1ms));
  if (on_screen_) on_screen_(view.screen);
  return view;
}

}  // namespace sokoscope
