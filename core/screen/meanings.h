#pragma once

#include "core/format/legend.h"
#include "core/screen/survey.h"

namespace sokoscope::screen {

/// A game's level, as read off its first screen.
struct LearnedLevel {
  CellArea area;  ///< in the lattice; the other cells here count from its corner
  Grid grid;
  std::vector<LookId> start;     ///< as the grid's cells
  std::vector<bool> is_outside;  ///< likewise: beyond the walls, where anything may be drawn
  std::map<LookId, Flags> meanings;
  std::map<Cell, LookId> under;  ///< what was seen under the pieces
  std::optional<LookId> outer_wall;
  std::vector<Cell> doubtful;
  bool hides_goals = false;  ///< a box that starts on a goal looks like any other
};

/// What the user's legend says of a look, as the nearest classic kind: a hole is read as a wall,
/// and ice as floor. `tiles_of` tells the rest.
std::optional<Flags> given_meaning(const Legend& legend, const LookTable& looks, LookId look);

/// Gives the looks the meanings that best fit how they behaved, how many there are of each, and
/// what their symbols usually mean. No one of these decides, since the game may break any rule.
LearnedLevel interpret(const LevelSurvey& survey, const LookTable& looks, const Legend& legend);

std::vector<probe::Tile> tiles_of(const LearnedLevel& level, const LookTable& looks,
                                  const Legend& legend);

/// As Legend::parse takes it.
std::string legend_text(const std::map<LookId, Flags>& meanings, const LookTable& looks);

}  // namespace sokoscope::screen
