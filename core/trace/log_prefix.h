#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope::trace {

// A prefix is what a logger or a prompt puts before the game's own text, such as
// `[12:00:01] INFO:`. Its size never includes the space that follows it.

/// The first few places at or after `from` where a prefix could end, in order.
std::vector<std::size_t> prefix_ends(std::string_view line, std::size_t from);

/// The size of a prefix that is plainly a logger's, since it holds a time, a severity or a source
/// line; 0 where the line has none. It stops before a `move:`, `won:` or `level:`.
std::size_t logger_prefix_size(std::string_view line);

/// Whether the message follows the prefix with no space, as it does Python's `INFO:root:`.
bool is_followed_directly(std::string_view prefix);

/// What the prefixes of one logger have in common: the text with no spaces, and 0 for each number.
std::string prefix_pattern(std::string_view prefix);

/// The size of the prefix of `line` that has this pattern; 0 if there is none.
std::size_t matching_prefix_size(std::string_view line, std::string_view pattern);

/// The game's own part of a line that is no row. `pattern` is that of the rows' prefix, if any.
std::string_view without_prefix(std::string_view line, std::string_view pattern);

}  // namespace sokoscope::trace
