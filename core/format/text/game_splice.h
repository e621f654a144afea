#pragma once

#include <cstdint>
#include <optional>

#include "core/format/saving/splice.h"
#include "core/format/text/game_lines.h"

namespace sokoscope {

/// Makes `lines` one that says `value`, or none if that is empty. A new line is returned, with a
/// line feed, for the caller to put in.
std::string restate(Splice& splice, std::span<const StatedGame::Line> lines, std::string_view key,
                    const std::string& value);

enum class GameFrom : std::uint8_t { User, UserAndProject };

/// Whether the user's rules or legend set something otherwise than a line of the text pack does.
bool overrules_stated_game(const Pack& pack);

/// A text pack with lines added or changed, so that it has the same levels without the rules and
/// the legend that it was read with; and read so. None where there is nothing to state, for other
/// formats, and for a file in a game's own symbols, which that game must still load.
std::optional<Pack> with_game_stated(const Pack& pack, GameFrom from);

}  // namespace sokoscope
