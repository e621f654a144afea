#include "tools/workbench/model/replaying.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/format/moves.h"
#include "core/text/display.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

using OnHit = std::function<void(Workbench&, std::optional<BreakHit>)>;

void find_breakpoint(Workbench& workbench, Heading heading, const OnHit& then) {
  const Session& session = workbench.session;
  workbench.transport.running = workbench.background.start_and_linger(
      [frames = session.frozen_frames(), from = session.frame(), revision = session.revision(),
       breakpoints = workbench.transport.breakpoints, heading,
       then](const Background::Worker& worker) {
        const std::optional<BreakHit> hit = run_to_breakpoint(
            *frames, breakpoints, from, heading, [&] { return !worker.stop.stop_requested(); });
        worker.post([=](Workbench& bench) {
          if (bench.session.revision() == revision) then(bench, hit);
        });
      });
}

void stop_at(Workbench& workbench, BreakHit hit) {
  seek(workbench, hit.frame);
  say(workbench, fmt::format("Stopped at frame {}: {}", grouped(hit.frame),
                             describe(workbench.transport.breakpoints[hit.breakpoint])));
}

Error needs_a_level() {
  return {"moves need a level with one player to be played on: open it first"};
}

}  // namespace

void seek(Workbench& workbench, int frame) {
  workbench.transport.is_playing = false;
  workbench.view.problem.reset();
  workbench.session.seek(frame);
}

void go_to_frame(Workbench& workbench, int frame) {
  if (frame > 0 && workbench.session.frames().last_frame() == 0) set_mode(workbench, Mode::Replay);
  if (const int last = workbench.session.frames().last_frame(); frame > last) {
    complain(workbench,
             fmt::format("There is no frame {}: the last is {}.", grouped(frame), grouped(last)));
  }
  seek(workbench, frame);
}

void toggle_playback(Workbench& workbench) {
  Transport& transport = workbench.transport;
  if (std::exchange(transport.is_playing, false)) return;
  if (workbench.session.is_at_end()) workbench.session.seek(0);
  transport.is_playing = !workbench.session.is_at_end();
  transport.frames_owed = 0.5;
  transport.stop.reset();
  transport.running = {};
  if (transport.breakpoints.empty()) return;
  find_breakpoint(workbench, Heading::Forward, [](Workbench& bench, std::optional<BreakHit> hit) {
    bench.transport.stop = hit;
  });
}

void change_speed(Workbench& workbench, int step) {
  int& index = workbench.transport.speed_index;
  index = std::clamp<int>(index + step, 0, Transport::kSpeeds.size() - 1);
}

void advance_playback(Workbench& workbench, double seconds) {
  // The beat before playing began may have been long ago.
  constexpr double kLongestBeat = 0.1;
  Transport& transport = workbench.transport;
  if (!transport.is_playing || transport.running.is_running()) return;
  transport.frames_owed += std::min(seconds, kLongestBeat) * transport.frames_per_second();
  const int frames = static_cast<int>(transport.frames_owed);
  transport.frames_owed -= frames;
  const int frame = workbench.session.frame() + frames;
  if (transport.stop && frame >= transport.stop->frame) return stop_at(workbench, *transport.stop);
  workbench.session.seek(frame);
  transport.is_playing = !workbench.session.is_at_end();
}

void toggle_breakpoint(Workbench& workbench, const Breakpoint& breakpoint) {
  Transport& transport = workbench.transport;
  transport.is_playing = false;
  transport.running = {};
  if (std::erase(transport.breakpoints, breakpoint) == 0)
    transport.breakpoints.push_back(breakpoint);
  workbench.view.stack = StackTab::Breakpoints;
}

void run_until_breakpoint(Workbench& workbench, Heading heading) {
  workbench.transport.is_playing = false;
  find_breakpoint(workbench, heading, [heading](Workbench& bench, std::optional<BreakHit> hit) {
    if (hit) return stop_at(bench, *hit);
    say(bench, heading == Heading::Forward ? "No breakpoint holds after this frame."
                                           : "No breakpoint holds before this frame.");
  });
}

std::optional<int> mark_beside(const Workbench& workbench, int step) {
  const Session& session = workbench.session;
  std::optional<int> nearest;
  const auto consider = [&](std::optional<int> frame) {
    if (!frame || (*frame - session.frame()) * step <= 0) return;
    if (!nearest || (*frame - *nearest) * step < 0) nearest = frame;
  };
  if (const Trace* const trace = session.trace()) {
    const std::vector<Fault>& faults = trace->faults();
    const auto from =
        std::ranges::lower_bound(faults, session.frame() + (step > 0 ? 1 : 0), {}, &Fault::frame);
    if (from != faults.end()) consider(from->frame);
    if (from != faults.begin()) consider(std::prev(from)->frame);
  }
  if (const History* const history = session.history()) {
    for (const Bookmark& bookmark : history->branch().bookmarks) consider(bookmark.frame);
    if (history->line().illegal()) consider(history->line().last_frame());
  }
  if (const LosingMove* const outlook = current_outlook(workbench)) consider(outlook->first_lost);
  if (workbench.comparison) consider(workbench.comparison->first_difference);
  return nearest;
}

void show_trace(Workbench& workbench, std::shared_ptr<const Trace> trace,
                const std::filesystem::path& source) {
  say(workbench, fmt::format("Opened {}: {}, {}", source.filename().string(),
                             counted(trace->frame_count(), "frame"),
                             counted(trace->faults().size(), "fault")));
  for (const std::string& note : trace->notes()) say(workbench, note);
  Session session(std::move(trace));
  session.source = source;
  show_session(workbench, std::move(session), std::nullopt);
  workbench.view.output = OutputTab::Problems;
}

Result<> show_moves(Workbench& workbench, const MoveList& list) {
  const Result<ParsedMoves> parsed = parse_moves(list);
  if (!parsed) return parsed.error();
  if (workbench.session.history() == nullptr) return needs_a_level();
  workbench.mode = Mode::Replay;
  workbench.session.show_branch("", parsed->moves, parsed->current.value_or(0));
  return {};
}

}  // namespace sokoscope
