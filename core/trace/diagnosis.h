#pragma once

#include <span>

#include "core/trace/trace.h"

namespace sokoscope::trace {

/// One bad move spoils no more walls than this; more mean another level.
inline constexpr std::size_t kMostSpoiledWalls = 2;

/// A frame that is not as expected, with what is needed to say why.
struct Suspect {
  const Grid& before;  ///< empty for the first frame of a level
  const Grid& actual;
  const Grid& expected;  ///< empty where the frame before is too damaged to play on
  Input input = Input::Unknown;
  std::span<const std::string> strays;
};

/// The first kind of fault that applies, in words, without its frame and line. None only where
/// nothing is expected and nothing is lost or gained.
std::optional<Fault> diagnose(const Suspect& suspect);

/// Whether the grid's rules see a win.
bool is_won_frame(const Grid& grid, bool has_pushed);

/// "every box is on a goal".
std::string_view why_won(const Grid& grid);

/// For a game that believes `is_won` of a grid, wrongly.
Fault diagnose_win(const Grid& grid, bool is_won);

/// A grid after a move by the rules; none unless it has one player and no unknown cell.
struct Successor {
  Grid grid;
  bool is_legal = false;
};
std::optional<Successor> successor(const Grid& grid, Direction direction);

/// The cells of either grid, in reading order, that differ in one of `flags`.
std::vector<Cell> cells_differing(const Grid& one, const Grid& other, Flags flags);

}  // namespace sokoscope::trace
