#pragma once

#include <span>
#include <string_view>

namespace sokoscope {

class Arguments;

enum class ExitStatus : int {
  Passed = 0,
  Failed = 1,   ///< the input was judged, and fails
  Refused = 2,  ///< it could not be judged
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view example;  ///< starts with "sokoscope NAME "

  /// Declares its options to `arguments`, has them parsed, and does its work.
  ExitStatus (*run)(Arguments& arguments);
};

/// In the order of the help.
std::span<const Command> all_commands();

}  // namespace sokoscope
