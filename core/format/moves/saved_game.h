#pragma once

#include "core/model/history.h"
#include "core/model/level.h"

namespace sokoscope {

/// A level's lists as the kept branches of a History, with the bookmarks of its notes. The cursor
/// is at the first `*`, else at the start of the first list. Fails where the level has not exactly
/// one player, or has lists of which none can be read.
Result<History> history_of(const Level& level);

enum class CursorMark : std::uint8_t {
  /// For a file. The current list has no `*` if it ends solved, as it is then a solution.
  InUnfinished,
  Always,  ///< for an exact copy
};

/// The reverse: `level` with the branches as its lists, in their order. Those of its own lists
/// that could not become a branch stay as they were written.
Level with_history(Level level, const History& history, CursorMark mark);

/// A branch's name, or what it is called when it has none.
std::string title_of_branch(const History& history, int index);
std::string title_of_unnamed_branch(int index, bool is_solution);

/// Those that the level's notes give each of its lists.
std::vector<std::vector<Bookmark>> bookmarks_by_list(const Level& level);

/// The level's notes with these bookmarks in the place of their own.
std::string notes_with_bookmarks(const Level& level,
                                 std::span<const std::vector<Bookmark>> by_list);

}  // namespace sokoscope
