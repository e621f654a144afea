#pragma once

#include <array>
#include <filesystem>

#include "core/debug/breakpoints.h"
#include "tools/workbench/model/background.h"
#include "tools/workbench/model/session.h"

namespace sokoscope {

/// The viewer's tape deck.
struct Transport {
  static constexpr std::array kSpeeds{1, 2, 4, 8, 15, 30, 60, 250, 1'000, 10'000};

  bool is_playing = false;
  int speed_index = 3;
  double frames_owed = 0;
  std::vector<Breakpoint> breakpoints;
  Job running;                   ///< looks for the next breakpoint
  std::optional<BreakHit> stop;  ///< where playing will end

  int frames_per_second() const { return kSpeeds[speed_index]; }
};

/// Pauses and seeks; the second also complains of a frame that does not exist.
void seek(Workbench& workbench, int frame);
void go_to_frame(Workbench& workbench, int frame);

void toggle_playback(Workbench& workbench);
void change_speed(Workbench& workbench, int step);
void advance_playback(Workbench& workbench, double seconds);

/// Adds the breakpoint, or removes it if it is there.
void toggle_breakpoint(Workbench& workbench, const Breakpoint& breakpoint);
void run_until_breakpoint(Workbench& workbench, Heading heading);

/// The next (+1) or previous (-1) frame with a fault, a bookmark, the losing move or the first
/// difference.
std::optional<int> mark_beside(const Workbench& workbench, int step);

void show_trace(Workbench& workbench, std::shared_ptr<const Trace> trace,
                const std::filesystem::path& source);

/// Opens moves as a branch from the start of the level that is shown.
Result<> show_moves(Workbench& workbench, const MoveList& list);

}  // namespace sokoscope
