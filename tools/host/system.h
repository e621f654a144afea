#pragma once

#include <string>

namespace sokoscope {

/// The cores that this process may run on.
int core_count();

/// The name of the user's account; empty where there is none.
std::string user_name();

}  // namespace sokoscope
