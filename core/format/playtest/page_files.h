#pragma once

#include <string_view>

namespace sokoscope {

// The files of assets/page, which the build embeds; see tools/cmake/embed_page.cmake.
extern const std::string_view kPageHtml;
extern const std::string_view kPageStyle;
extern const std::string_view kPageScript;

}  // namespace sokoscope
