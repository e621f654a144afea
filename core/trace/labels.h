#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/format/moves/moves.h"
#include "core/trace/trace.h"

namespace sokoscope::trace {

// A label is a line of a log such as `move: left`.

/// What follows the colon, if the line starts with that key in any letter case.
std::optional<std::string_view> value_of_key(std::string_view line, std::string_view key);

/// The first word or number, without quotes, brackets or a comma around it; else the whole text.
std::string_view first_word(std::string_view text);

/// The input that the value of a `move:` line names. A spelling replaces the letters u, d, l and r.
std::optional<Input> input_named(std::string_view value, const MoveSpelling& spelling);

/// What the value of a `won:` line says.
std::optional<bool> yes_or_no(std::string_view value);

/// The pairs of a line such as `Moves: 12  Pushes: 3`; none for any other line.
std::vector<FrameValue> values_in(std::string_view line);

}  // namespace sokoscope::trace
