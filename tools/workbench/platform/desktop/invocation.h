#pragma once

#include "tools/workbench/files/load.h"
#include "tools/workbench/platform/desktop/window.h"

namespace sokoscope {

/// What the command line asks of the workbench.
struct Invocation {
  OpenRequest request;
  std::vector<std::string> game;
  std::optional<PixelSize> size;
  std::string screenshot;
  bool verbose = false;
  std::string answer;  ///< the help or the version, to be printed in the place of running
};

Result<Invocation> parse_invocation(std::vector<std::string> arguments);

}  // namespace sokoscope
