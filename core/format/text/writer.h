#pragma once

#include <span>
#include <string>

#include "core/format/formats.h"
#include "core/format/moves/spelling.h"

namespace sokoscope {

/// XSB or SOK.
Written write_text_pack(const Collection& collection);

Result<Written> rewrite_text_pack(const Pack& pack, const std::vector<Level>& levels,
                                  const Respellings& respellings);

// The parts of a pack. All of these end each line with a line feed.

/// A pack's title, author, `game_lines` and notes, and a blank line; nothing where it has none.
std::string text_header(const Collection& collection, std::string_view game_lines = {});

/// The board with its text below it, then its lists. With `shields_title`, a level without a title
/// says so, lest a line before it be read as one. It states the rules and symbols that `style`
/// lacks.
std::string text_level(const Level& level, const RowStyle& style, bool shields_title);

/// The same under a title line. The SOK specification takes the last text before a board for its
/// title, so a level without one gets a title line too where it `follows_text`.
std::string titled_level(const Level& level, const RowStyle& style, bool follows_text);

/// The entries of `legend` from `first` on.
Legend entries_from(const Legend& legend, std::size_t first);

/// The line that stands above a board, without its line end.
std::string title_line(std::string_view title, const Legend& legend);

/// Each list after a blank line, wrapped.
std::string text_lists(std::span<const MoveList> lists);

}  // namespace sokoscope
