#pragma once

#include "core/format/reading/alphabet.h"
#include "core/format/reading/lines.h"

namespace sokoscope {

/// XSB, SOK, Boxoban or `.way`.
Result<Pack> read_text_pack(const Lines& lines, const ReadOptions& options);

/// The same without regard to the file's own rules and legend.
Pack read_text_pack(const Lines& lines, const Alphabet& alphabet);

}  // namespace sokoscope
