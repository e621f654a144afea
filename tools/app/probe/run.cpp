#include "tools/app/probe/run.h"

#include <algorithm>
#include <memory>

#include "core/screen/learn.h"
#include "tools/app/probe/protocol_game.h"
#include "tools/app/probe/sandbox.h"
#include "tools/app/probe/terminal_console.h"
#include "tools/app/solve/budget.h"

namespace sokoscope {
namespace {

/// A quick game gets through all of the wandering in less, so that its run is the same each time.
constexpr double kWanderingShare = 1.0 / 15;

probe::Control control_of(const ProbeOptions& options, const ProbeListener& listener,
                          const std::stop_token& stop) {
  const Stopwatch run;
  const double usual = options.seconds.value_or(kUsualProbeSeconds);
  const double longest = options.seconds.value_or(kLongestProbeSeconds);
  const auto is_passing = std::make_shared<bool>(false);
  probe::Control control{.seed = options.seed};
  control.keep_going = [=] {
    return !stop.stop_requested() && run.seconds() < (*is_passing ? longest : usual);
  };
  control.may_wander = [=, until = std::optional<double>()]() mutable {
    if (!until)
      until = run.seconds() + std::min(usual * kWanderingShare, (longest - run.seconds()) / 2);
    return run.seconds() < *until;
  };
  control.on_progress = [=, &listener](probe::Stage stage, const probe::Report& report) {
    *is_passing = stage != probe::Stage::Learning && report.faults.empty();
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
