#include "tools/app/probe/run.h"

#include <algorithm>

#include "core/debug/screen/learn.h"
#include "tools/app/probe/protocol_game.h"
#include "tools/app/probe/terminal_console.h"
#include "tools/app/solve/budget.h"

namespace sokoscope {
namespace {

/// A quick game gets through all of the wandering in less, so that its run is the same each time.
constexpr double kWanderingShare = 1.0 / 15;

/// `./game` is looked for in the folder that it is to run in, and then in ours.
Launch with_program_found(Launch launch) {
  if (launch.command.empty()) return launch;
  std::error_code ignored;
  const std::filesystem::path program = launch.command[0];
  if (program.has_parent_path() && !exists(launch.folder / program, ignored) &&
      exists(program, ignored)) {
    launch.command[0] = absolute(program, ignored).string();
  }
  return launch;
}

ProbeControl control_of(const ProbeOptions& options, const ProbeListener& listener,
                        const std::stop_token& stop) {
  const Stopwatch run;
  ProbeControl control{.seed = options.seed};
  control.keep_going = [run, stop, seconds = options.seconds] {
    return !stop.stop_requested() && run.seconds() < seconds;
  };
  control.may_wander = [run, seconds = options.seconds, until = std::optional<double>()]() mutable {
    if (!until)
      until = run.seconds() + std::min(seconds * kWanderingShare, (seconds - run.seconds()) / 2);
    return run.seconds() < *until;
  };
  if (listener.on_progress) control.on_progress = listener.on_progress;
  return control;
}

ProbeOutcome probe_by_protocol(const ProbeOptions& options, const ProbeListener& listener,
                               const ProbeControl& control) {
  ProtocolGame game(with_program_found(options.launch), options.hints.legend, control.keep_going,
                    [&](const Grid& board) {
                      if (listener.on_screen) listener.on_screen(screen_of_lines(board.rows()));
                    });
  Result<ProbeReport> report = probe(game, control);
  if (!report) return {.failure = {report.error(), game.last_output()}};
  report->legend = options.hints.legend.text();
  return {std::move(*report)};
}

}  // namespace

ProbeOutcome probe_game(const ProbeOptions& options, const ProbeListener& listener,
                        const std::stop_token& stop) {
  const ProbeControl control = control_of(options, listener, stop);
  control.on_progress(ProbeStage::Learning, {});
  if (options.speaks_protocol) return probe_by_protocol(options, listener, control);
  TerminalConsole console(with_program_found(options.launch), control.keep_going,
                          listener.on_screen);
  LearnedGame learned = learn_game(console, options.hints);
  if (!learned.game) return {.failure = std::move(learned.failure)};
  Result<ProbeReport> report = probe(*learned.game, control);
  if (!report) return {.failure = {report.error()}};
  learned.game->describe(*report);
  return {std::move(*report)};
}

}  // namespace sokoscope
