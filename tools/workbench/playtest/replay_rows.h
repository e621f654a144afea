#pragma once

#include <string>
#include <vector>

#include "tools/workbench/playtest/playtests.h"

namespace sokoscope {

/// One row of the list of a level's replays.
struct ReplayRow {
  enum class Kind : std::uint8_t {
    StoredHeading,
    StoredList,  ///< in the pack; `index` is into Library::lists_of
    PlaysHeading,
    LosingPush,  ///< `index` is into LevelAttempts::losing_pushes
    Attempt,     ///< into LevelAttempts::attempts
    OtherList,   ///< a branch of a replay, or one that is broken; into Library::lists_of
    Note,
  };

  Kind kind = Kind::Note;
  int index = 0;
  std::string title;
  Remark detail;
};

/// For the level on the board.
std::vector<ReplayRow> replay_rows(const Library& library, const Analysis& analysis, LevelRef level,
                                   const Playtests& playtests);

/// The row whose moves are on the board; -1 for none.
int open_replay_row(std::span<const ReplayRow> rows, const Library& library, LevelRef level,
                    const Playtests& playtests, const Session& session);

/// The moves of a list or an attempt; none for any other row.
std::optional<MoveList> list_of_row(const ReplayRow& row, const Library& library, LevelRef level,
                                    const Playtests& playtests);

}  // namespace sokoscope
