#pragma once

#include "core/format/saved_game.h"
#include "tools/workbench/model/background.h"

namespace sokoscope {

// `then` runs only once the work is in a file. A save that fails says so and changes nothing.

/// The game on the board, with its branches, bookmarks and redo tail, as a `.way`.
void save_game(Workbench& workbench, const Command& then = {});
void save_game_as(Workbench& workbench, const Command& then = {});

/// The current pack. Save As takes the format from the name.
void save_pack(Workbench& workbench, const Command& then = {});
void save_pack_as(Workbench& workbench, const Command& then = {});
void save_one_file_a_level(Workbench& workbench);

/// The game on the board as `.way` text.
std::string game_text(const Workbench& workbench, CursorMark mark);

}  // namespace sokoscope
