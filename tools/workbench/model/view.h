#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "tools/app/check/run.h"
#include "tools/workbench/model/overlays.h"

namespace sokoscope {

enum class Mode : std::uint8_t { Play, Replay, Edit };

enum class BrowserTab : std::uint8_t { Levels, Replays, Records };
enum class InspectorTab : std::uint8_t { Grid, Boxes, Cell };
enum class StackTab : std::uint8_t { History, Branches, Breakpoints };
enum class OutputTab : std::uint8_t { Problems, Solver, Log };

/// How the inspector spells a cell.
enum class Spelling : std::uint8_t { Symbols, RawFlags, LegendValues };

enum class Tone : std::uint8_t { Plain, Good, Warning, Bad };

/// A sentence for the user.
struct Remark {
  std::string text;
  Tone tone = Tone::Plain;
};

/// What the panels share about where the user is looking.
struct View {
  BrowserTab browser = BrowserTab::Levels;
  InspectorTab inspector = InspectorTab::Grid;
  StackTab stack = StackTab::History;
  OutputTab output = OutputTab::Problems;
  Spelling spelling = Spelling::Symbols;
  Overlays overlays{Overlay::Coordinates, Overlay::DeadSquares};
  float zoom = 1;  ///< 1 fits the board to its panel
  std::optional<Cell> hovered;
  std::optional<Cell> selected;
  int selected_in_frame = 0;       ///< tells which box is meant
  std::optional<Problem> problem;  ///< whose cells are marked
  int filter_requests = 0;         ///< goes up when the level filter is to take the keyboard

  void zoom_by(float factor) { zoom = std::clamp(zoom * factor, 0.25F, 256.F); }
};

}  // namespace sokoscope
