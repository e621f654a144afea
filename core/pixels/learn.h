#pragma once

#include <memory>

#include "core/pixels/window_game.h"

namespace sokoscope::pixels {

/// A game that has been understood, or why it has not.
struct LearnedWindow {
  std::unique_ptr<WindowGame> game;
  screen::ProbeFailure failure;
  TileSheet sheet;  ///< without a picture where the game never showed one
};

/// Finds by trying how to get past a title, which keys move the player, where the cells are and
/// what their looks mean. `window` must outlive the game.
LearnedWindow learn_window(GameWindow& window, const screen::GameHints& hints);

}  // namespace sokoscope::pixels
