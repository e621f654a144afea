#include "tools/workbench/debug/game_debugger.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <utility>

#include "core/text/display.h"
#include "tools/app/probe/fault_logs.h"
#include "tools/app/probe/html_report.h"
#include "tools/host/folders.h"
#include "tools/workbench/debug/debug_form.h"

namespace sokoscope {
namespace {

/// The newest of what a run has told. It tells far more often than the window draws, so only one
/// message is under way at a time.
class ProgressMailbox {
 public:
  /// Returns whether the mailbox was empty, so that it has to be collected.
  bool put(const screen::Screen& screen) {
    const std::scoped_lock lock(mutex_);
    screen_ = screen;
    return !std::exchange(is_full_, true);
  }
  bool put(const Screenshot& picture) {
    const std::scoped_lock lock(mutex_);
    picture_ = picture;
    return !std::exchange(is_full_, true);
  }
  bool put(probe::Stage stage, const probe::Report& report) {
    const std::scoped_lock lock(mutex_);
    progress_ = {stage, report};
    return !std::exchange(is_full_, true);
  }

  void collect(DebugRun& run) {
    const std::scoped_lock lock(mutex_);
    if (screen_) run.screen = *std::exchange(screen_, std::nullopt);
    if (picture_) run.picture = std::exchange(picture_, nullptr);
    if (progress_) std::tie(run.stage, run.report) = *std::exchange(progress_, std::nullopt);
    is_full_ = false;
  }

 private:
  std::mutex mutex_;
  std::optional<screen::Screen> screen_;
  Screenshot picture_;
  std::optional<std::pair<probe::Stage, probe::Report>> progress_;
  bool is_full_ = false;
};

std::string_view doing_of(probe::Stage stage) {
  switch (stage) {
    case probe::Stage::Learning: return "Learning the game's keys and symbols";
    case probe::Stage::Steering: return "Steering into each situation";
    case probe::Stage::Shrinking: return "Shortening the way to a fault";
    case probe::Stage::Wandering: return "Playing at random";
    case probe::Stage::Winning: break;
  }
  return "Winning the level";
}

std::string verdict_in_words(const probe::Report& report) {
  std::string faults = counted(report.faults.size(), "fault");
  if (report.is_cut_short) return "Cut short, with " + faults + " so far";
  if (!report.faults.empty()) return faults;
  const std::string_view why = why_unproven(report);
  return why.empty() ? "No fault" : fmt::format("No fault, but {}", why);
}

}  // namespace

int DebugRun::reached_count() const {
  return static_cast<int>(std::ranges::count(report.situations, probe::Coverage::Reached,
                                             &probe::SituationResult::coverage));
}

int DebugRun::possible_count() const {
  return static_cast<int>(
      std::ranges::count_if(report.situations, [](const probe::SituationResult& each) {
        return each.coverage != probe::Coverage::Impossible &&
               each.coverage != probe::Coverage::NoKey;
      }));
}

bool DebugRun::takes_clicks() const {
  return failure && std::ranges::count(failure->remedies, screen::Remedy::Clicks) > 0;
}

int DebugRun::finding_count() const {
  return static_cast<int>(report.faults.size() + report.questions.size());
}

const probe::GameFault& DebugRun::finding(int index) const {
  const int faults = static_cast<int>(report.faults.size());
  return index < faults ? report.faults[index] : report.questions[index - faults];
}

GameDebugger::GameDebugger(Navigator& navigator, Shell& shell)
    : navigator_(navigator), shell_(shell), fields_(empty_debug_fields()) {}

Remark GameDebugger::status() const {
  if (!run_) return {};
  if (is_running()) return {std::string(doing_of(run_->stage)) + "…"};
  if (run_->failure) return {"The game could not be started or understood", Tone::Bad};
  const probe::Report& report = run_->report;
  const std::string text =
      fmt::format("{}; {} of {} reached", verdict_in_words(report), run_->reached_count(),
                  counted(report.situations.size(), "situation"));
  return {text, !report.faults.empty()          ? Tone::Bad
                : !why_unproven(report).empty() ? Tone::Warning
                                                : Tone::Good};
}

std::optional<int> GameDebugger::shown_fault() const {
  return fault_log_.expired() ? std::nullopt : std::optional(fault_index_);
}

void GameDebugger::show_run() {
  navigator_.show(Mode::Debug, Session(), std::nullopt);
  shell_.view.show_panel(PanelId::Logs);
}

void GameDebugger::show_fault(int index) {
  if (!run_ || index >= run_->finding_count()) return;
  const auto log = std::make_shared<LogFile>(LogFile{
      .path = fmt::format("Fault {}", index + 1),
      .trace = std::make_shared<const trace::Trace>(probe::trace_of(run_->finding(index)))});
  navigator_.show_log(log);
  navigator_.go_to_frame(log->trace->last_frame());
  fault_log_ = log;
  fault_index_ = index;
}

void GameDebugger::look_at_fault(int index) {
  if (!run_ || index >= run_->finding_count()) return;
  if (!run_->finding(index).picture_before) return show_fault(index);
  shell_.dialogs.show(FaultPictures{std::make_shared<const probe::GameFault>(run_->finding(index)),
                                    [this, index] { show_fault(index); }});
}

void GameDebugger::ask_about_tile(int index) {
  if (!run_ || index >= std::ssize(run_->sheet.tiles)) return;
  const std::string& name = run_->sheet.tiles[index].name;
  Choice choice{fmt::format("What is tile {}?", name)};
  for (const CellKind& kind : kCellKinds) {
    choice.answers.push_back({describe(kind.flags), [this, name, kind] {
                                start_again(with_tile_named(fields_, name, kind.flags));
                              }});
  }
  shell_.dialogs.show(std::move(choice));
}

void GameDebugger::start_with_click(int x, int y) {
  start_again(with_start_key(fields_, fmt::format("click:{},{}", x, y)));
}

void GameDebugger::start_again(const Form::Fields& fields) {
  if (const Result<> started = start(fields); !started)
    shell_.messages.error(started.error().text());
}

void GameDebugger::ask_to_start() {
  shell_.dialogs.show(Form{"Debug a Game", "Start", fields_,
                           [this](const Form::Fields& fields) { return start(fields); }});
}

Result<> GameDebugger::start(const Form::Fields& fields) {
  const Result<ProbeOptions> options = probe_options_in(fields);
  if (!options) return options.error();
  fields_ = fields;
  run_ = DebugRun{.command = fields.front().text};
  job_ = shell_.background.start([this, options = *options](const Background::Worker& worker) {
    const auto mailbox = std::make_shared<ProgressMailbox>();
    const auto tell = [&](const auto&... news) {
      if (mailbox->put(news...)) worker.post([this, mailbox] { mailbox->collect(*run_); });
    };
    const auto tell_tiles = [&](const pixels::TileSheet& sheet) {
      worker.post([this, sheet] { run_->sheet = sheet; });
    };
    const ProbeListener listener{tell, tell, tell, tell_tiles};
    worker.post([this, outcome = probe_game(options, listener, worker.stop)] { finish(outcome); });
  });
  show_run();
  return {};
}

void GameDebugger::finish(ProbeOutcome outcome) {
  run_->sheet = std::move(outcome.sheet);
  run_->picture = run_->sheet.picture;
  if (outcome.report) {
    run_->report = std::move(*outcome.report);
    shell_.messages.notify(fmt::format("{}: {}", run_->command, verdict_in_words(run_->report)));
  } else {
    run_->failure = std::move(outcome.failure);
    shell_.messages.notify(fmt::format("{}: {}", run_->command, run_->failure->error.text()));
  }
}

void GameDebugger::ask_to_save_logs() {
  const auto save = [this, report = run_->report](const std::filesystem::path& folder) {
    Result<> saved = make_folder(folder);
    if (saved) saved = save_fault_logs(report, folder);
    if (!saved) return shell_.messages.error(saved.error().text());
    shell_.messages.notify(
        fmt::format("Saved {} in {}", counted(report.faults.size(), "log"), folder.string()));
  };
  shell_.dialogs.show(
      text_form("Save a log of each fault", {"Folder", absolute_path("faults").string()},
                [save](const std::string& folder) { save(absolute_path(folder)); }));
}

void GameDebugger::ask_to_save_report() {
  const ProbeOutcome outcome{run_->failure ? std::nullopt : std::optional(run_->report),
                             run_->failure.value_or(screen::ProbeFailure()), run_->sheet};
  const auto save = [this, outcome](const std::filesystem::path& path) {
    const Result<> saved = save_html_report(outcome, path);
    saved ? shell_.messages.notify("Saved " + path.string())
          : shell_.messages.error(saved.error().text());
  };
  shell_.dialogs.show(FileDialog{.title = "Save the game's report",
                                 .purpose = FileDialog::Purpose::Save,
                                 .name = "report.html",
                                 .then = save,
                                 .extensions = {".html"}});
}

ActionsOn<GameDebugger> GameDebugger::actions() {
  using Id = ActionId;
  const auto has_run = [](const GameDebugger& self) { return self.run_.has_value(); };
  const auto has_faults = [](const GameDebugger& self) {
    return self.run_ && !self.run_->report.faults.empty();
  };
  const auto has_ended = [](const GameDebugger& self) { return self.run_ && !self.is_running(); };
  const auto run_again = [](GameDebugger& self) { self.start_again(self.fields_); };
  const auto stop = [](GameDebugger& self) { self.job_.cancel(); };
  return {
      {Id::DebugGame, "Debug a Game…", {"F4"}, &GameDebugger::ask_to_start},
      {Id::DebugAgain, "Debug the Game Again", {"Shift+F4"}, run_again, has_run},
      {Id::StopDebugging, "Stop the Game", {}, stop, &GameDebugger::is_running},
      {Id::ShowDebugRun, "Show the Game's Report", {}, &GameDebugger::show_run, has_run},
      {Id::SaveFaultLogs,
       "Save a Log of Each Fault…",
       {},
       &GameDebugger::ask_to_save_logs,
       has_faults},
      {Id::SaveDebugReport,
       "Save the Game's Report…",
       {},
       &GameDebugger::ask_to_save_report,
       has_ended},
  };
}

}  // namespace sokoscope
