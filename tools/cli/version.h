#pragma once

#include <string_view>

namespace sokoscope {

std::string_view program_version();

}  // namespace sokoscope
