#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/format/pack.h"

namespace sokoscope {

using Rows = std::vector<std::string>;
using NamedTexts = std::map<std::string, std::string>;

inline const Rows kHall{"#######", "#@ $ .#", "#######"};

/// With `files` beside the text that is read.
ReadOptions reading_with(std::string_view legend = {}, NamedTexts files = {});

/// These throw where the text is refused, or is not.
Pack game_pack(std::string text, const ReadOptions& options = {});
Error refusal_of(std::string text, const ReadOptions& options = {});

Rows first_board(std::string text, const ReadOptions& options = {});

/// The rest of the line from the place of a cell of the first level.
std::string written_at(const Pack& pack, Cell cell);

/// The pack's text with `board` as its first level's.
Result<std::string> with_board(const Pack& pack, const Rows& board);

/// The messages of the pack's doubts, a line each.
std::string doubts_of(const Pack& pack);

/// Likewise for the doubts about its first level. A guess is marked as one.
std::string level_doubts(const Pack& pack);
std::string level_doubts(std::string text, const ReadOptions& options = {});

}  // namespace sokoscope
