#include "tools/app/probe/display_window.h"

#include <fmt/core.h>

#include <utility>

#include "core/pixels/strokes.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr auto kTimeBetweenLooks = std::chrono::milliseconds(12);

/// A look may take much longer on a loaded machine, but the game may not have had that time.
constexpr int kMostMsPerLook = 50;

/// A game that has not run for so many looks has drawn nothing, and the display has caught up.
constexpr int kIdleLooks = 2;

constexpr int kMostLooksAtLastGame = 30;
constexpr std::size_t kLongestOutputLine = 400;

}  // namespace

DisplayWindow::DisplayWindow(PrivateDisplay& display, FreshLaunch launch,
                             std::function<bool()> keep_going, OnPicture on_picture)
    : display_(display),
      launch_(std::move(launch)),
      keep_going_(std::move(keep_going)),
      on_picture_(std::move(on_picture)) {}

Result<> DisplayWindow::start() {
  process_.reset();
  Result<Launch> launch = launch_();
  if (!launch) return launch.error();
  launch->environment["TERM"] = "dumb";
  // The display may take a moment to notice that the last game is gone.
  for (int looks = 0; looks < kMostLooksAtLastGame && display_.look().windows > 0;) ++looks;
  display_.reset();
  // On a terminal its output comes line by line, and not only at its end.
  Result<std::unique_ptr<TerminalProcess>> process = TerminalProcess::start(*launch, {});
  if (!process) return process.error();
  process_ = std::move(*process);
  clock_ = {};
  line_.clear();
  shown_ = {};
  idle_looks_ = 0;
  return {};
}

Result<> DisplayWindow::set_key(std::string_view stroke, bool is_down) {
  const Result<pixels::Stroke> parsed = pixels::Stroke::parse(stroke);
  if (!parsed) return parsed.error();
  idle_looks_ = 0;
  if (!parsed->label.empty())
    return Error{"a text can be clicked only on a page; give its place, as in click:120,340"};
  if (parsed->is_click) {
    display_.set_button(parsed->x, parsed->y, is_down);
  } else if (!display_.set_key(parsed->keysym, parsed->has_control, is_down)) {
    return Error{fmt::format("the keyboard has no key \"{}\"", stroke)};
  }
  return {};
}

void DisplayWindow::take_output(std::string_view bytes, std::vector<std::string>& lines) {
  for (const char byte : bytes) {
    if (byte != '\n' && line_.size() < kLongestOutputLine) line_ += byte;
    if (byte != '\n') continue;
    const bool is_java_notice = line_.find(kJavaOptions) != std::string::npos;
    if (!trimmed(line_).empty() && !is_java_notice) lines.emplace_back(trimmed_end(line_));
    line_.clear();
  }
}

pixels::WindowView DisplayWindow::look() {
  pixels::WindowView view;
  const auto before = clock_.elapsed();
  take_output(process_->read(kTimeBetweenLooks), view.words);
  const ProcessActivity activity = process_->activity();
  clock_.advance(activity);
  const auto whole_ms = [](auto time) { return time / std::chrono::milliseconds(1); };
  view.waited_ms =
      std::clamp<int>(whole_ms(clock_.elapsed()) - whole_ms(before), 1, kMostMsPerLook);
  const bool has_run = std::exchange(used_, activity.processor_time) != activity.processor_time;
  idle_looks_ = has_run || activity.is_running ? 0 : idle_looks_ + 1;
  if (idle_looks_ <= kIdleLooks) {
    const DisplayView last = std::exchange(shown_, display_.look());
    if (shown_.title != last.title && last.picture && !shown_.title.empty())
      view.words.push_back(shown_.title);
    if (shown_.picture && shown_.picture != last.picture && on_picture_)
      on_picture_(shown_.picture);
  }
  view.picture = shown_.picture;
  view.windows = shown_.windows;
  if (const std::optional<ProcessExit> exit = process_->exit()) {
    take_output(process_->read({}) + '\n', view.words);
    view.attention = screen::Attention::Ended;
    view.exit_status = exit->status;
    view.signal = exit->signal;
  }
  if (!keep_going_()) view.attention = screen::Attention::Stopped;
  return view;
}

}  // namespace sokoscope
