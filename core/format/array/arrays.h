#pragma once

#include "core/format/alphabet.h"
#include "core/format/formats.h"

namespace sokoscope {

extern const Format kSourceFormat;  ///< any language; it is read and rewritten, but not written
extern const Format kCFormat;
extern const Format kCSharpFormat;
extern const Format kJsonFormat;

/// The boards in source code or JSON.
Pack read_arrays(std::string_view text, const Alphabet& alphabet);

/// `format` is C, CSharp or Json.
Written write_arrays(const Collection& collection, TargetFormat format, const Legend& legend);

/// See `rewrite_pack`. Code around the boards stays as it is, so their number cannot change unless
/// the file is just as `write_arrays` left it.
Result<Written> rewrite_arrays(const Pack& pack, const std::vector<Level>& levels,
                               const std::map<int, Respelling>& respellings);

}  // namespace sokoscope
