#include "tools/cli/version.h"

namespace sokoscope {

std::string_view program_version() { return SOKOSCOPE_VERSION; }

}  // namespace sokoscope
