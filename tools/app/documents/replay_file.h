#pragma once

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>

#include "tools/app/documents/open.h"

namespace sokoscope {

/// What to play: a level whose `lists` are those of the replay.
struct Replay {
  Level level;
  std::filesystem::path level_file;    ///< where the board is from
  int level_number = 1;                ///< in that file
  int level_count = 1;                 ///< of that file
  std::shared_ptr<const Pack> pack{};  ///< that file's
};

/// A grid does not say which unknown symbols it holds, and to a game they differ.
inline bool has_same_strays(const Level& a, const Level& b) {
  return std::ranges::equal(a.source.strays, b.source.strays, {}, &Stray::symbol, &Stray::symbol);
}

/// Overrules where a replay takes its board from.
struct BoardChoice {
  std::filesystem::path pack;  ///< none if empty
  std::optional<int> level;    ///< from 1
};

/// A `.way` plays on its own board, a moves-only file on the level with its stem beside it, and a
/// pack gives one of its levels with its lists. The error for moves with no level names `--pack`.
Result<Replay> replay_of(const LevelFile& file, const BoardChoice& choice = {},
                         const LoadOptions& options = {});

}  // namespace sokoscope
