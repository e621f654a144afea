#pragma once

#include <optional>
#include <string>

#include "tools/app/probe/run.h"
#include "tools/workbench/navigation/navigator.h"

namespace sokoscope {

/// One run of Debug a Game, as far as it has got.
struct DebugRun {
  std::string command;
  probe::Stage stage = probe::Stage::Learning;
  probe::Report report;
  screen::Screen screen;
  Screenshot picture;  ///< of a game in a window, in the place of `screen`
  pixels::TileSheet sheet;
  std::optional<screen::ProbeFailure> failure;

  /// It has failed at what may be a menu, and `picture` shows that.
  bool takes_clicks() const;

  /// The faults, and then the questions.
  int finding_count() const;
  const probe::GameFault& finding(int index) const;

  /// Of the situations that the level and the keys allow.
  int reached_count() const;
  int possible_count() const;
};

/// Has `probe` play a game in the background. The run outlasts activities, so that its faults can
/// be stepped through while it goes on.
class GameDebugger {
 public:
  GameDebugger(Navigator& navigator, Shell& shell);

  /// The latest.
  const std::optional<DebugRun>& run() const { return run_; }
  bool is_running() const { return job_.is_running(); }

  /// What it is doing, or how it ended.
  Remark status() const;

  /// The index of the fault that is in the viewer.
  std::optional<int> shown_fault() const;

  void show_run();
  void show_fault(int index);

  /// Shows the game's own pictures of it, if there are any, and else steps through it.
  void look_at_fault(int index);

  /// These change the options, and run again.
  void ask_about_tile(int index);
  void start_with_click(int x, int y);

  static ActionsOn<GameDebugger> actions();

 private:
  void ask_to_start();
  Result<> start(const Form::Fields& fields);
  void finish(ProbeOutcome outcome);
  void start_again(const Form::Fields& fields);
  void ask_to_save_logs();
  void ask_to_save_report();

  Navigator& navigator_;
  Shell& shell_;
  Form::Fields fields_;  ///< as last accepted
  std::optional<DebugRun> run_;
  std::weak_ptr<LogFile> fault_log_;
  int fault_index_ = 0;  ///< of `fault_log_`
  Job job_;
};

}  // namespace sokoscope
