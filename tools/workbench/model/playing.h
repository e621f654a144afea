#pragma once

#include <optional>
#include <vector>

#include "tools/app/store/records.h"
#include "tools/workbench/model/background.h"

namespace sokoscope {

/// Each part that names a revision holds only while the session has that revision.
struct Game {
  struct Bump {
    Direction direction = Direction::Up;
    int revision = -1;
    int count = 0;
  };
  /// A box that the pointer has picked up.
  struct Grab {
    Cell box;
    std::vector<Cell> targets;  ///< in reading order
    int revision = -1;
  };
  struct Victory {
    SavedWin saved;
    bool finishes_pack = false;
    int revision = -1;
  };

  Bump bump;
  Grab grab;
  Victory victory;
  std::optional<double> last_move_at;
  int wins_recorded = 0;
};

/// All of these do nothing on a board that cannot be played.
void move(Workbench& workbench, Direction direction);
void undo_push(Workbench& workbench);
void redo_push(Workbench& workbench);

/// The pointer went down on a cell: picks up the box there, if it is one.
void press_cell(Workbench& workbench, Cell cell);

/// It came up on a cell: pushes the box that was picked up to there, or else walks there.
void release_cell(Workbench& workbench, Cell cell);

/// Opens an entry of the hall of fame in the viewer.
void show_record(Workbench& workbench, LevelId level, const Record& record);

/// Puts moves that solve the current level on record.
Result<SavedWin> record_win(Workbench& workbench, const Moves& moves, bool by_solver);

}  // namespace sokoscope
