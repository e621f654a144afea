#include "tools/app/probe/run.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "core/pixels/learn.h"
#include "core/screen/learn.h"
#include "tools/app/probe/page/page_window.h"
#include "tools/app/probe/protocol_game.h"
#include "tools/app/probe/sandbox.h"
#include "tools/app/probe/terminal_console.h"
#include "tools/app/solve/budget.h"

namespace sokoscope {
namespace {

/// Shares out the time of a run.
class ProbeClock {
 public:
  explicit ProbeClock(const ProbeOptions& options)
      : limit_(options.seconds), levels_(options.levels) {}

  void tell(probe::Stage stage, const probe::Report& report) {
    is_passing_ = !report.levels.empty() && report.faults.empty();
    const int level = static_cast<int>(report.levels.size()) + (stage == probe::Stage::Learning);
    if (level > std::exchange(level_, std::max(level_, level))) wandering_end_.reset();
  }

  void allow_for_a_window() {
    usual_ = kUsualWindowSeconds;
    unproven_ = kLongestProbeSeconds - kUsualProbeSeconds;
  }

  bool has_time() const {
    const int usual = is_passing_ ? kLongestProbeSeconds : unproven_;
    return run_.seconds() < limit_.value_or(usual * level_);
  }

  /// The wandering gets all that the wins, and the levels to come, are not likely to need.
  bool may_wander() {
    constexpr double kLeastUsualSeconds = 15;
    constexpr double kShareOfTheRest = 0.75;
    constexpr double kShareBeforeMoreLevels = 0.35;
    const double now = run_.seconds();
    if (wandering_end_) return now < *wandering_end_;
    const double left = limit_.value_or(usual_ * level_) - now;
    if (!limit_ && is_passing_) {
      wandering_end_ = now + std::max(left, kLeastUsualSeconds);
    } else {
      wandering_end_ =
          now + left * (limit_ && level_ < levels_ ? kShareBeforeMoreLevels : kShareOfTheRest);
    }
    return now < *wandering_end_;
  }

 private:
  Stopwatch run_;
  std::optional<double> limit_;
  int levels_;
  int usual_ = kUsualProbeSeconds;
  int unproven_ = kUsualProbeSeconds;  ///< to learn the game, and to go on once it has a fault
  int level_ = 1;
  bool is_passing_ = false;
  std::optional<double> wandering_end_;
};

probe::Control control_of(const ProbeOptions& options, const ProbeListener& listener,
                          const std::stop_token& stop, ProbeClock* clock) {
  probe::Control control{options.seed, options.rules, options.hints.legend.labels(),
                         options.levels};
  control.keep_going = [=] { return !stop.stop_requested() && clock->has_time(); };
  control.may_wander = [=] { return clock->may_wander(); };
  control.on_progress = [=, &listener](probe::Stage stage, const probe::Report& report) {
    clock->tell(stage, report);
    if (listener.on_progress) listener.on_progress(stage, report);
  };
  return control;
}

ProbeOutcome probe_by_protocol(const FreshLaunch& launch, const Legend& legend,
                               const ProbeListener& listener, const probe::Control& control) {
  ProtocolGame game(launch, legend, control.keep_going, [&](const Grid& board) {
    if (listener.on_screen) listener.on_screen(screen::screen_of_lines(board.rows()));
  });
  Result<probe::Report> report = probe::probe(game, control);
  if (!report) return {.failure = {report.error(), game.last_output()}};
  report->legend = legend.text();
  return {std::move(*report)};
}

ProbeOutcome probe_on_terminal(const FreshLaunch& launch, const screen::GameHints& hints,
                               const ProbeListener& listener, const probe::Control& control) {
  TerminalConsole console(launch, control.keep_going, listener.on_screen);
  screen::LearnedGame learned = screen::learn_game(console, hints);
  if (!learned.game) return {.failure = std::move(learned.failure)};
  Result<probe::Report> report = probe::probe(*learned.game, control);
  if (!report) return {.failure = {report.error()}};
  learned.game->describe(*report);
  return {std::move(*report)};
}

ProbeOutcome probe_in_window(pixels::GameWindow& window, const screen::GameHints& hints,
                             const ProbeListener& listener, const probe::Control& control) {
  pixels::LearnedWindow learned = pixels::learn_window(window, hints);
  ProbeOutcome outcome{{}, std::move(learned.failure), std::move(learned.sheet)};
  if (!learned.game) return outcome;
  if (listener.on_tiles) listener.on_tiles(outcome.sheet);
  Result<probe::Report> report = probe::probe(*learned.game, control);
  outcome.failure = {report ? Error() : report.error()};
  if (!report) return outcome;
  learned.game->describe(*report);
  outcome.report = std::move(*report);
  return outcome;
}

/// The game is on a terminal until it asks for a display. It never gets the user's.
ProbeOutcome probe_program(const FreshLaunch& launch, const screen::GameHints& hints,
                           const ProbeListener& listener, const probe::Control& control,
                           ProbeClock& clock) {
  const Result<std::unique_ptr<PrivateDisplay>> reserved = PrivateDisplay::reserve();
  if (!reserved) {
    if (has_private_displays()) return {.failure = {reserved.error()}};
    ProbeOutcome outcome = probe_on_terminal(launch, hints, listener, control);
    outcome.failure.error.message += "; " + reserved.error().message;
    return outcome;
  }
  PrivateDisplay& display = **reserved;
  const FreshLaunch on_display = [&] {
    Result<Launch> fresh = launch();
    if (fresh) display.lead_here(*fresh);
    return fresh;
  };
  probe::Control until_asked = control;
  until_asked.keep_going = [&] { return control.keep_going() && !display.is_asked_for(); };
  ProbeOutcome outcome = probe_on_terminal(on_display, hints, listener, until_asked);
  if (!display.is_asked_for()) return outcome;

  clock.allow_for_a_window();
  if (const Result<> opened = display.open(); !opened) {
    outcome = {.failure = {opened.error()}};
  } else {
    DisplayWindow window(display, on_display, control.keep_going, listener.on_picture);
    outcome = probe_in_window(window, hints, listener, control);
    if (outcome.sheet.picture || !control.keep_going()) return outcome;
  }
  // It may have wanted the display only for the clipboard or the like.
  ProbeOutcome on_terminal = probe_on_terminal(on_display, hints, listener, control);
  return on_terminal.report ? on_terminal : outcome;
}

ProbeOutcome probe_page(const ProbeOptions& options, const ProbeListener& listener,
                        const probe::Control& control) {
  // No display is opened. This only keeps the browser from the user's desktop.
  const Result<std::unique_ptr<PrivateDisplay>> display = PrivateDisplay::reserve();
  if (!display) return {.failure = {display.error()}};
  Result<GameSandbox> sandbox = GameSandbox::make({{"chromium"}}, true);
  Result<Launch> home = sandbox ? sandbox->fresh_launch(control.keep_going) : sandbox.error();
  if (!home) return {.failure = {home.error()}};
  (*display)->lead_here(*home);
  home->environment["DISPLAY"] = "";
  const auto page = PageWindow::open(options.page, *home, control.keep_going, listener.on_picture);
  if (!page) return {.failure = {page.error()}};
  ProbeOutcome outcome = probe_in_window(**page, options.hints, listener, control);
  if ((*page)->refused().empty()) return outcome;
  const std::string refused =
      fmt::format("can load only files below its own folder, and did not get {}",
                  fmt::join((*page)->refused(), ", "));
  if (outcome.report) outcome.report->notes.push_back("The page " + refused + ".");
  outcome.failure.error.message += "; the page " + refused;
  return outcome;
}

}  // namespace

ProbeOutcome probe_game(const ProbeOptions& options, const ProbeListener& listener,
                        const std::stop_token& stop) {
  ProbeClock clock(options);
  const probe::Control control = control_of(options, listener, stop, &clock);
  control.on_progress(probe::Stage::Learning, {});
  if (!options.page.empty()) {
    clock.allow_for_a_window();
    return probe_page(options, listener, control);
  }
  Result<GameSandbox> sandbox = GameSandbox::make(options.launch, options.is_in_place);
  if (!sandbox)
    return {
        .failure = {sandbox.error(), {}, {}, {screen::Remedy::Folder, screen::Remedy::InPlace}}};
  const FreshLaunch launch = [&] { return sandbox->fresh_launch(control.keep_going); };
  ProbeOutcome outcome = options.speaks_protocol
                             ? probe_by_protocol(launch, options.hints.legend, listener, control)
                             : probe_program(launch, options.hints, listener, control, clock);
  if (outcome.report && !sandbox->note().empty()) outcome.report->notes.push_back(sandbox->note());
  // A game that is not understood may have missed a file outside its folder.
  const bool has_run = options.speaks_protocol || !outcome.failure.remedies.empty();
  if (!outcome.report && !options.is_in_place && !outcome.sheet.picture && has_run)
    outcome.failure.remedies.push_back(screen::Remedy::InPlace);
  return outcome;
}

}  // namespace sokoscope
