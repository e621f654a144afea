#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

/// Encodings, as iconv knows them, that a text without a byte order mark may be in: the likeliest
/// first, and the last one takes any bytes.
std::vector<std::string> likely_encodings(std::string_view bytes);

}  // namespace sokoscope
