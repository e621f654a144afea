#pragma once

#include "core/format/formats.h"
#include "core/format/moves/spelling.h"
#include "core/format/reading/alphabet.h"

namespace sokoscope {

extern const Format kSlcFormat;

/// A DTD is passed over, and entities other than XML's own stay as they are written.
Result<Pack> read_slc(std::string_view text, const ReadOptions& options);

Written write_slc(const Collection& collection);

Result<Written> rewrite_slc(const Pack& pack, const std::vector<Level>& levels,
                            const Respellings& respellings);

/// From `<Level` to `</Level>`. `line_break` is a line end and the indentation of the element.
std::string slc_level(const Level& level, const RowStyle& style, std::string_view line_break);

/// The `<L>` elements, with `line_break` between them.
std::string slc_rows(const Level& level, const RowStyle& style, std::string_view line_break);

/// Text for an element or a quoted attribute, without the characters that XML does not have.
std::string xml_escaped(std::string_view text);

}  // namespace sokoscope
