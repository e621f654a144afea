#pragma once

#include <string_view>
#include <vector>

namespace sokoscope {

// The build writes these from docs/; see embed_manual.cmake.

std::string_view program_version();
std::string_view example_replay();

/// The Markdown of each page, the guides first.
std::vector<std::string_view> manual_sources();

}  // namespace sokoscope
