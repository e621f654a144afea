#pragma once

#include "tools/workbench/ui/board/geometry.h"
#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

// What the window shows only while a game's own program makes the moves.

/// Cuts a button for each of the game's further actions off the left of `strip`.
void draw_game_actions(const Ui& ui, Rect& strip);

/// Where several of the game's symbols are all a box or the player to us, marks each such piece
/// with its own.
void draw_piece_symbols(const Ui& ui, const Geometry& geometry);

/// Cuts a banner off the top of `rect`, if the game has failed or has changed its replays.
void draw_game_banner(const Ui& ui, Rect& rect);

}  // namespace sokoscope
