#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/format/text/rows.h"

namespace sokoscope {

/// Lines that look like a board, or like a row of one, and are not read.
struct UnreadRows {
  int line = 0;  ///< the first, as an index into those that were given
  std::string_view message;
};

/// Judges by their neighbours the lines that are no rows by themselves (RowKind::None), among
/// `lines` that follow each other with no blank line between them. One that is plainly a row of a
/// board becomes RowKind::Rough. The rows of a banner become None, and so do those of a block that
/// is in doubt, which is returned.
std::vector<UnreadRows> settle_rough_rows(std::span<const std::string_view> lines,
                                          std::span<RowKind> kinds, const Alphabet& alphabet);

}  // namespace sokoscope
