#pragma once

#include <optional>

#include "core/format/alphabet.h"
#include "core/format/lines.h"

namespace sokoscope {

/// XSB, SOK, Boxoban or `.way`. The pack's text, format and legend are the caller's to fill in.
Pack read_text_pack(const Lines& lines, const Alphabet& alphabet);

/// The one list of a text that holds moves, and at most some comments and keys beside them.
std::optional<MoveList> read_moves_only(const Lines& lines);

}  // namespace sokoscope
