#pragma once

#include "tools/app/documents/file_set.h"
#include "tools/app/store/records.h"

namespace sokoscope {

struct Workbench;

/// The records of one pack.
struct HallOfFame {
  struct Entry {
    LevelId level;
    Record record;
    bool is_best = false;  ///< of the players' wins on its level, by moves or by pushes
  };

  std::vector<Entry> entries;  ///< by level, then best by moves first
  int levels_solved = 0;       ///< by a player
  int levels = 0;
};

/// Of the current pack; empty where there is none.
HallOfFame hall_of_fame(const Workbench& workbench);

}  // namespace sokoscope
