#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/pack.h"

namespace sokoscope {

inline constexpr int kWayVersion = 1;

struct Written {
  std::string text;
  std::vector<std::string> losses;  ///< what the format could not hold, a sentence each
};

/// The rows of a board, each with a line feed. Floor that a reader would trim is written as `-`.
/// Below them stand the lines `Rules:` and `Legend:`, where the board needs them.
std::string board_text(const Grid& grid);

/// A replay with the level's board, title, author, notes and lists. `pack_name` is a file name
/// without folders; an empty one, or a `level_number` of 0, is left out. Long lists are wrapped.
std::string write_way(const Level& level, std::string_view pack_name = {}, int level_number = 0);

/// Asks for a board to be written anew, whether or not it changed.
struct Respelling {
  bool usual_symbols = false;  ///< no stand-ins such as `-` or `b`
  bool padded = false;         ///< every row as long as the widest
};

/// The text of `pack` with `levels` in the place of its own, in its own format. A level is known by
/// its `source.index`, so levels may be changed, moved, copied, removed or new (index -1, which a
/// level taken from another pack must be given too). Only what changed is written anew. The result
/// is read back, and where a splice does not give the level, that level is written afresh. Fails
/// (ErrorKind::ExportOnly) where a board would not be read back, such as one of fewer than three
/// rows, or would no longer fit what else the file holds. A text or list that the file has no place
/// for is a loss.
/// `respellings` are by index into `levels`.
Result<Written> rewrite_pack(const Pack& pack, const std::vector<Level>& levels,
                             const std::map<int, Respelling>& respellings = {});

}  // namespace sokoscope
