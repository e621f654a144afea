#pragma once

#include <array>
#include <functional>
#include <map>

#include "core/probe/move_search.h"

namespace sokoscope::probe {

/// Ways from a level's start, each ending with the move that it is for. One that is empty was not
/// found.
struct Itinerary {
  std::array<InputList, Situation::kCount> situations;
  std::array<InputList, 4> wins;          ///< by the direction of the last push
  std::map<Square, InputList> near_wins;  ///< by the one goal that is left without a box
  InputList onto_last_goal;               ///< the player ends on such a goal
  InputList other_win;                    ///< by a rule that the level was not given
  SituationSet impossible;                ///< proven, with these barriers
  bool is_complete = false;               ///< every position was looked at
};

/// Searches by moves for the shortest ways. Where the level is too large for that, goes on from the
/// positions of a solution, and has the router bring boxes to where they are needed.
Itinerary plan_itinerary(const ProbeLevel& level, const Barriers& barriers,
                         const std::function<bool()>& keep_going);

/// The solver's, within a small limit; empty where it finds none.
InputList solution_from(const ProbeLevel& level, const Position& position,
                        const std::function<bool()>& keep_going);

}  // namespace sokoscope::probe
