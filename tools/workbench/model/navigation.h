#pragma once

#include "tools/workbench/model/background.h"
#include "tools/workbench/model/view.h"

namespace sokoscope {

/// Puts `session` on the board. The one that was there is parked, if it holds anything.
void show_session(Workbench& workbench, Session session, std::optional<LevelId> level);

/// Shows a level with the game that was last played on it.
void show_level(Workbench& workbench, LevelId id);

/// The next (+1) or previous (-1) level of the list, if there is one.
std::optional<LevelId> level_beside(const Workbench& workbench, int step);

/// The level that a replay file is attached to, else its own.
std::optional<LevelId> level_of_replay(const Workbench& workbench, int file);

/// The file and the replays of its levels, in order.
std::vector<int> file_with_replays(const Workbench& workbench, int file);

/// The game of a replay file among the open files; moves alone play on the level they belong to.
Result<Session> session_of_replay(const Workbench& workbench, int file);

/// Shows a replay file in the viewer, or one of the current level's stored lists.
void show_replay(Workbench& workbench, int file);
void show_stored_list(Workbench& workbench, int index);

/// Opens the level, marks the cells and, for a broken list, goes to the move at fault.
void show_problem(Workbench& workbench, const Problem& problem);

void set_mode(Workbench& workbench, Mode mode);

/// Takes a file out of the library, whether saved or not, with those of its replays that hold no
/// edits.
void forget_file(Workbench& workbench, const std::filesystem::path& path);

}  // namespace sokoscope
