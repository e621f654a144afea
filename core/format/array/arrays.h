#pragma once

#include "core/format/alphabet.h"
#include "core/format/write.h"

namespace sokoscope {

/// The boards in source code or JSON. The pack's text, format and legend are the caller's to fill.
Pack read_arrays(std::string_view text, const Alphabet& alphabet);

/// `format` is C, CSharp or Json.
Written write_arrays(const Collection& collection, TargetFormat format, const Legend& legend);

/// See `rewrite_pack`. Code around the boards stays as it is, so their number cannot change unless
/// the file is just as `write_arrays` left it.
Result<Written> rewrite_arrays(const Pack& pack, const std::vector<Level>& levels,
                               const std::map<int, Respelling>& respellings);

}  // namespace sokoscope
