#pragma once

#include "core/format/reading/alphabet.h"
#include "core/format/reading/lines.h"

namespace sokoscope {

/// XSB, SOK, Boxoban or `.way`.
Pack read_text_pack(const Lines& lines, const Alphabet& alphabet);

}  // namespace sokoscope
