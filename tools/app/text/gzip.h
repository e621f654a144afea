#pragma once

#include <string>
#include <string_view>

#include "core/model/result.h"

namespace sokoscope {

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1f\x8b"); }

/// What is past kMaxFileBytes is refused without being held in memory.
Result<std::string> unzipped(std::string_view bytes);

std::string zipped(std::string_view bytes);

}  // namespace sokoscope
