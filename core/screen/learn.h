#pragma once

#include <memory>

#include "core/screen/screen_game.h"

namespace sokoscope::screen {

/// A game that has been understood, or why it has not.
struct LearnedGame {
  std::unique_ptr<ScreenGame> game;
  ProbeFailure failure;
  bool has_ended = false;      ///< before it took a move
  bool shows_a_level = false;  ///< something moved with the keys, though it was not understood
};

/// Finds by trying how to get past a title, which keys move the player, where the board is and what
/// its looks mean. Each try has a fresh start, since a wrong key may quit or change the level.
/// `console` must outlive the game.
LearnedGame learn_game(GameConsole& console, const GameHints& hints);

}  // namespace sokoscope::screen
