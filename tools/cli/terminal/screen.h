#pragma once

#include "tools/cli/terminal/game.h"
#include "tools/host/terminal.h"

namespace sokoscope {

/// The lines that show a game. Of a board that does not fit, they show the part around the player.
std::vector<std::string> screen_of(const TerminalGame& game, TerminalSize size, bool has_colour);

}  // namespace sokoscope
