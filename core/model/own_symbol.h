#pragma once

#include "core/model/kinds.h"

namespace sokoscope {

// In the frames of a game that makes its own moves, a symbol that means nothing to Sokoscope is a
// kUnknown cell that holds the symbol in the place of its labels. So such cells differ as their
// symbols do.

Flags flags_of_own_symbol(std::string_view symbol);

constexpr bool is_own_symbol(Flags cell) { return (cell & kUnknown) && (cell & kAllLabels); }

/// A character or a number comes back as it was; any longer word as "?".
std::string own_symbol_of(Flags cell);

}  // namespace sokoscope
