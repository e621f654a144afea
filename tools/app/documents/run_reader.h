#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/model/result.h"
#include "tools/host/process.h"

namespace sokoscope {

inline constexpr int kReaderSeconds = 60;

/// What `command`, the user's own program for a format that we do not know, prints when given
/// `file` as its last argument. No shell sees the name. Fails, with the end of the program's
/// standard error, unless it exits with 0 within `seconds` and prints no more than kMaxFileBytes.
Result<std::string> run_reader(std::vector<std::string> command, const std::filesystem::path& file,
                               double seconds = kReaderSeconds);

/// The same for any program, which errors call `name`.
Result<std::string> output_of(const Launch& launch, std::string_view name, double seconds = 60);

}  // namespace sokoscope
