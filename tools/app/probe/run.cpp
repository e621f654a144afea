#include "tools/app/probe/run.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/screen/learn.h"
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

  bool has_time() const {
    const int usual = is_passing_ ? kLongestProbeSeconds : kUsualProbeSeconds;
    return run_.seconds() < limit_.value_or(usual * level_);
  }

  /// The wandering gets all that the wins, and the levels to come, are not likely to need.
  bool may_wander() {
    constexpr double kLeastUsualSeconds = 15;
    constexpr double kShareOfTheRest = 0.75;
    constexpr double kShareBeforeMoreLevels = 0.35;
    const double now = run_.seconds();
    if (wandering_end_) return now < *wandering_end_;
    const double left = limit_.value_or(kUsualProbeSeconds * level_) - now;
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
  int level_ = 1;
  bool is_passing_ = false;
  std::optional<double> wandering_end_;
};

probe::Control control_of(const ProbeOptions& options, const ProbeListener& listener,
                          const std::stop_token& stop) {
  const auto clock = std::make_shared<ProbeClock>(options);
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

}  // namespace

ProbeOutcome probe_game(const ProbeOptions& options, const ProbeListener& listener,
                        const std::stop_token& stop) {
  const probe::Control control = control_of(options, listener, stop);
  control.on_progress(probe::Stage::Learning, {});
  Result<GameSandbox> sandbox = GameSandbox::make(options.launch, options.is_in_place);
  if (!sandbox)
    return {
        .failure = {sandbox.error(), {}, {}, {screen::Remedy::Folder, screen::Remedy::InPlace}}};
  const FreshLaunch launch = [&] { return sandbox->fresh_launch(control.keep_going); };
  ProbeOutcome outcome = options.speaks_protocol
                             ? probe_by_protocol(launch, options.hints.legend, listener, control)
                             : probe_on_terminal(launch, options.hints, listener, control);
  if (outcome.report && !sandbox->note().empty()) outcome.report->notes.push_back(sandbox->note());
  // A game that is not understood may have missed a file outside its folder.
  if (!outcome.report && !options.is_in_place)
    outcome.failure.remedies.push_back(screen::Remedy::InPlace);
  return outcome;
}

}  // namespace sokoscope
