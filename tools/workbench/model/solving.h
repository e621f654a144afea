#pragma once

#include <array>

#include "core/debug/losing_move.h"
#include "tools/workbench/model/background.h"
#include "tools/workbench/model/view.h"

namespace sokoscope {

/// The solver's three kinds of work. All run in the background.
struct Solving {
  /// A line that wins, from the start of `grid`.
  struct Offer {
    std::string name;
    Grid grid;
    Moves moves;
    int from_frame = 0;
  };
  struct Hint {
    Shift push;
    int revision = -1;  ///< of the session
  };

  Job search;  ///< from the position on the board
  std::string activity;
  std::uint64_t nodes = 0;
  Remark outcome;
  std::optional<Offer> offer;
  Hint hint;

  Job check;  ///< of whole packs
  int levels_to_check = 0;
  std::array<int, 4> statuses{};  ///< how many levels have each Status so far
  bool was_check_stopped = false;
  std::string checked_name;
  int checked_revision = -1;  ///< of the library

  Job analysis;  ///< of the replay in the viewer
  LosingMove outlook;
  int outlook_revision = -1;  ///< of the session's frames

  int levels_checked() const { return statuses[0] + statuses[1] + statuses[2] + statuses[3]; }
};

/// Limits for background work: it ends when stopped or after `seconds`.
SolverLimits limits_for(const Background::Worker& worker, double seconds);

/// Opens the solution in the viewer, or only offers it if the user has moved on meanwhile.
void solve_from_here(Workbench& workbench, Objective objective);

/// Points out the next push of a line that wins.
void give_hint(Workbench& workbench);

/// Looks for a shorter solution than the branch, which must end solved.
void optimize_branch(Workbench& workbench, Objective objective);

void show_offer(Workbench& workbench);

}  // namespace sokoscope
