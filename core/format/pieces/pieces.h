#pragma once

#include "core/format/formats.h"

namespace sokoscope {

/// JSON or a script whose levels list pieces by their coordinates, or keep a grid as a flat array.
extern const Format kPiecesFormat;

/// From "xy" or "rc".
Result<PairOrder> parse_pair_order(std::string_view text);

}  // namespace sokoscope
