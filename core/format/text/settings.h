#pragma once

#include "core/format/pack.h"

namespace sokoscope {

/// Gives a Doubt to each level of a text pack that has a line such as `Max moves: 20` or
/// `holes: [[4, 1]]`. One in the pack's own notes counts for all levels.
void doubt_setting_lines(std::string_view text, const Legend& legend, Pack& pack);

}  // namespace sokoscope
