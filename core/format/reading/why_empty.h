#pragma once

#include <optional>

#include "core/format/pack.h"

namespace sokoscope {

/// What `text` holds, from which `pack` was read with `legend` and got no level. A grid of numbers
/// is ErrorKind::NeedsLegend.
Error why_empty(std::string_view text, const Pack& pack, const Legend& legend);

/// The reason, for a large text that is nearly all one list of numbers, more of them or more varied
/// than any board has. It is quick, where the readers would take seconds for each megabyte.
std::optional<Error> why_only_data(std::string_view text);

}  // namespace sokoscope
