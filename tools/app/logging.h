#pragma once

#include <filesystem>

namespace sokoscope {

struct LogOptions {
  bool verbose = false;        ///< standard error gets everything, not only warnings and errors
  std::filesystem::path file;  ///< a rotating file that gets all but debug lines; none if empty
};

/// Sets up spdlog's default logger; more sinks may be added to it afterwards. Standard error and
/// the file get messages through `printable`. A file that cannot be opened is a warning.
void start_logging(const LogOptions& options);

}  // namespace sokoscope
