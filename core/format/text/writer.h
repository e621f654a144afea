#pragma once

#include <span>
#include <string>

#include "core/format/formats.h"
#include "core/format/spelling.h"

namespace sokoscope {

/// XSB, SOK, or a `.way` without its first line.
Written write_text_pack(const Collection& collection);

Result<Written> rewrite_text_pack(const Pack& pack, const std::vector<Level>& levels,
                                  const Respellings& respellings);

// The parts of a pack. All of these end each line with a line feed.

/// A pack's title, author and notes, and a blank line; nothing where it has none of them.
std::string text_header(const Collection& collection);

/// The board with its text below it, then its lists. With `shields_title`, a level without a title
/// says so, lest a line before it be read as one.
std::string text_level(const Level& level, const RowStyle& style, bool shields_title);

/// Each list after a blank line, wrapped.
std::string text_lists(std::span<const MoveList> lists);

}  // namespace sokoscope
