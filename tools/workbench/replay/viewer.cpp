#include "tools/workbench/replay/viewer.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "core/format/formats.h"
#include "core/format/moves/saved_game.h"
#include "core/text/display.h"
#include "tools/app/documents/open.h"

namespace sokoscope {

bool Viewer::is_playing() const {
  return playback_ && playback_->revision == board_.session().revision() &&
         playback_->breakpoints_revision == board_.breakpoints().revision();
}

int Viewer::last_position() const {
  return comparison_ ? comparison_->last_position() : board_.session().frames().last_frame();
}

int Viewer::position() const {
  const Session& session = board_.session();
  return std::min(session.frame() + (past_end_revision_ == session.revision() ? past_end_ : 0),
                  last_position());
}

void Viewer::move_to(int position) {
  Session& session = board_.session();
  session.seek(position);
  past_end_ = std::max(0, std::min(position, last_position()) - session.frame());
  past_end_revision_ = session.revision();
}

void Viewer::seek(int position) {
  pause();
  move_to(position);
}

void Viewer::step_by_push(int step) {
  const Session& session = board_.session();
  const auto push_beside = [step](const Frames& frames, int frame) {
    return step > 0 ? frames.next_push(frame) : frames.previous_push(frame);
  };
  if (!comparison_ || position() + step <= session.frames().last_frame() - (step < 0 ? 1 : 0)) {
    return seek(push_beside(session.frames(), session.frame()));
  }
  seek(comparison_->position_of_other(
      push_beside(comparison_->other(), comparison_->other_frame_at(position()))));
}

void Viewer::dismiss() {
  pause();
  breakpoint_search_ = {};
  comparison_.reset();
}

void Viewer::update(double seconds) {
  if (!is_playing() || shell_.dialogs.current()) pause();
  if (playback_ && !is_seeking_breakpoint()) advance_playback(seconds);
  if (comparison_) comparison_->update(shell_.background);
  if (stops_key_ != stops_key()) find_stops();
}

std::pair<int, int> Viewer::stops_key() const {
  return {board_.session().frames_revision(), board_.breakpoints().revision()};
}

const std::vector<int>* Viewer::stops_of(int breakpoint) const {
  const auto found = stops_.find(breakpoint);
  return found != stops_.end() && stops_key_ == stops_key() ? &found->second : nullptr;
}

void Viewer::find_stops() {
  stops_key_ = stops_key();
  stops_.clear();
  stops_search_ = {};
  const BreakpointSet& set = board_.breakpoints();
  if (set.listed().empty()) return;
  stops_search_ =
      shell_.background.start([this, frames = board_.session().frames_snapshot(), all = set.all(),
                               listed = set.listed()](const Background::Worker& worker) {
        for (const int index : listed) {
          std::vector<int> stops = replay::stops_of(*frames, all[index].breakpoint,
                                                    [&] { return !worker.stop.stop_requested(); });
          if (worker.stop.stop_requested()) return;
          worker.post([this, index, stops = std::move(stops)] { stops_[index] = stops; });
        }
      });
}

void Viewer::toggle_playback() {
  Session& session = board_.session();
  if (is_playing()) return pause();
  if (!can_redo()) move_to(0);
  playback_ = {session.revision(), board_.breakpoints().revision()};
  breakpoint_search_ = {};
  if (board_.breakpoints().active().empty()) return;
  find_breakpoint(replay::Heading::Forward, [this](std::optional<replay::BreakHit> hit) {
    if (playback_) playback_->stop = hit;
  });
}

void Viewer::advance_playback(double seconds) {
  // The heartbeat before playback began may have been long ago.
  constexpr double kLongestStep = 0.1;
  Session& session = board_.session();
  playback_->frames_due += std::min(seconds, kLongestStep) * shell_.view.frames_per_second();
  const int frames = static_cast<int>(playback_->frames_due);
  playback_->frames_due -= frames;
  const int frame = position() + frames;
  if (playback_->stop && frame >= playback_->stop->frame) return stop_at(*playback_->stop);
  move_to(frame);
  playback_->revision = session.revision();
  if (!can_redo()) pause();
}

/// Calls `then` only if neither the session nor the breakpoints have changed meanwhile.
void Viewer::find_breakpoint(replay::Heading heading, const OnHit& then) {
  const Session& session = board_.session();
  breakpoint_search_ = shell_.background.start_and_wait_briefly(
      [this, heading, then, frames = session.frames_snapshot(), from = session.frame(),
       revision = session.revision(),
       breakpoints = board_.breakpoints().active()](const Background::Worker& worker) {
        const std::optional<replay::BreakHit> hit = replay::run_to_breakpoint(
            *frames, breakpoints, from, heading, [&] { return !worker.stop.stop_requested(); });
        worker.post([=, this] {
          if (board_.session().revision() == revision &&
              board_.breakpoints().active() == breakpoints)
            then(hit);
        });
      });
}

void Viewer::run_until_breakpoint(replay::Heading heading) {
  pause();
  find_breakpoint(heading, [this, heading](std::optional<replay::BreakHit> hit) {
    if (hit) return stop_at(*hit);
    shell_.messages.notify(heading == replay::Heading::Forward
                               ? "No breakpoint is hit after this frame."
                               : "No breakpoint is hit before this frame.");
  });
}

void Viewer::stop_at(replay::BreakHit hit) {
  pause();
  board_.session().seek(hit.frame);
  shell_.messages.notify(fmt::format("Stopped at frame {}: {}", grouped(hit.frame),
                                     describe(board_.breakpoints().active()[hit.breakpoint])));
}

void Viewer::compare_with_branch(int branch) {
  if (const external::GameHistory* const game = board_.session().game()) {
    comparison_.emplace(game->title_of_branch(branch),
                        std::make_shared<external::GameLine>(game->branches()[branch].line),
                        board_.session());
    return;
  }
  const History& history = *board_.session().history();
  comparison_.emplace(title_of_branch(history, branch),
                      std::make_shared<Line>(history.branches()[branch].line), board_.session());
}

void Viewer::compare_with_level(std::string name, const Level& level) {
  const Result<History> history = history_of(level);
  if (!history) return shell_.messages.error(name + ": " + history.error().text());
  comparison_.emplace(std::move(name), std::make_shared<Line>(history->line()), board_.session());
}

void Viewer::compare_with_list(std::string name, const MoveList& list) {
  compare_with_level(std::move(name), {.grid = board_.session().level().grid, .lists = {list}});
}

void Viewer::compare_with_file(const std::filesystem::path& path) {
  const Result<LevelFile> file = load_file(path);
  if (!file) return shell_.messages.error(file.error().text());
  const Pack& pack = *file->pack;
  const std::string name = path.filename().string();
  if (file->is_moves_only()) return compare_with_list(name, pack.moves);
  if (pack.levels.empty() || pack.levels.front().lists.empty()) {
    return shell_.messages.error(name + " holds no replay.");
  }
  compare_with_level(name, pack.levels.front());
}

void Viewer::ask_to_compare() {
  shell_.dialogs.show(FileDialog{.title = "Compare with a replay",
                                 .purpose = FileDialog::Purpose::OpenFile,
                                 .then = [this](const auto& path) { compare_with_file(path); },
                                 .extensions = readable_extensions()},
                      DialogScope::Board);
}

ActionsOn<Viewer> Viewer::actions() {
  const auto is_comparing = [](const Viewer& viewer) { return viewer.comparison_.has_value(); };
  const auto stop_comparing = [](Viewer& viewer) { viewer.comparison_.reset(); };
  const auto has_difference = [](const Viewer& viewer) {
    return viewer.comparison_ && viewer.comparison_->first_difference();
  };
  const auto go_to_difference = [](Viewer& viewer) {
    viewer.seek(*viewer.comparison_->first_difference());
  };
  const auto has_frames = [](const Viewer& viewer) { return viewer.last_position() > 0; };
  const auto is_by_push = [](const Viewer& viewer) {
    return viewer.comparison_ && viewer.comparison_->alignment() == Comparison::Alignment::ByPush;
  };
  const auto toggle_alignment = [=](Viewer& viewer) {
    viewer.comparison_->set_alignment(is_by_push(viewer) ? Comparison::Alignment::ByMove
                                                         : Comparison::Alignment::ByPush);
  };
  return {
      {ActionId::StepBack,
       "Step Back",
       {"Left", "A", "Pad Left"},
       &Viewer::undo,
       has_frames,
       kInViewer},
      {ActionId::StepForward,
       "Step Forward",
       {"Right", "D", "Pad Right"},
       &Viewer::redo,
       has_frames,
       kInViewer},
      {ActionId::PreviousPush,
       "Previous Push",
       {"Shift+Left"},
       with(&Viewer::step_by_push, -1),
       has_frames,
       kInViewer},
      {ActionId::NextPush,
       "Next Push",
       {"Shift+Right"},
       with(&Viewer::step_by_push, 1),
       has_frames,
       kInViewer},
      {ActionId::AlignByPush,
       "Align by Push",
       {},
       toggle_alignment,
       is_comparing,
       kInAny,
       is_by_push},
      {ActionId::GoToDifference, "Go to the Difference", {}, go_to_difference, has_difference},
      {ActionId::StopComparing, "Stop Comparing", {}, stop_comparing, is_comparing},
  };
}

ActionsOn<Viewer, BoardState> Viewer::starting_actions() {
  using Id = ActionId;
  const auto running = [](replay::Heading heading) {
    return with(&Viewer::run_until_breakpoint, heading);
  };
  const auto can_run = [](const BoardState& board) {
    return board.has_frames() && !board.breakpoints().active().empty();
  };
  const auto can_compare = [](const BoardState& board) {
    return board.session().history() != nullptr || board.session().trace() != nullptr;
  };
  return {
      {Id::PlayOrPause,
       "Play or Pause",
       {"Space", "Pad A"},
       &Viewer::toggle_playback,
       &BoardState::has_frames,
       kInViewer},
      {Id::RunForward, "Run to Breakpoint", {"F5"}, running(replay::Heading::Forward), can_run},
      {Id::RunBack,
       "Run Back to Breakpoint",
       {"Shift+F5"},
       running(replay::Heading::Backward),
       can_run},
      {Id::Compare, "Compare With…", {}, &Viewer::ask_to_compare, can_compare},
  };
}

}  // namespace sokoscope
