#pragma once

#include "core/format/pack.h"

namespace sokoscope {

/// What `text` holds, from which `pack` was read with `legend` and got no level. A grid of numbers
/// is ErrorKind::NeedsLegend.
Error why_empty(std::string_view text, const Pack& pack, const Legend& legend);

}  // namespace sokoscope
