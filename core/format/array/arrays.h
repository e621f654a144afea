#pragma once

#include "core/format/array/syntax.h"
#include "core/format/formats.h"
#include "core/format/reading/alphabet.h"

namespace sokoscope {

extern const Format kSourceFormat;  ///< any language; it is read and rewritten, but not written
extern const Format kCFormat;
extern const Format kCSharpFormat;
extern const Format kJsonFormat;

/// The boards in source code or JSON.
Pack read_arrays(std::string_view text, const Alphabet& alphabet, const Syntax& syntax);

/// The same for ReadOptions::keeps_values.
Pack read_array_values(std::string_view text, const Syntax& syntax);

Written write_c(const Collection& collection, const Legend& legend);
Written write_csharp(const Collection& collection, const Legend& legend);
Written write_json(const Collection& collection, const Legend& legend);

/// See `rewrite_pack`. Code around the boards stays as it is, but for what `rewrite_level_list`
/// keeps in step.
Result<Written> rewrite_arrays(const Pack& pack, const std::vector<Level>& levels,
                               const Respellings& respellings);

}  // namespace sokoscope
