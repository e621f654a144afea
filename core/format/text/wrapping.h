#pragma once

#include <string_view>

namespace sokoscope {

/// A line without what e-mail and forums put around it: quote marks up to the last `>`, and tags
/// such as `[code]` or `<br>` at either end. The result is a view into `line`.
std::string_view unwrapped(std::string_view line);

/// How many `>` the line starts with.
int quote_depth_of(std::string_view line);

}  // namespace sokoscope
