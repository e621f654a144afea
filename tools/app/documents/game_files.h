#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "core/format/pack.h"

namespace sokoscope {

/// The `read_neighbour` of the file at `path`. It reads plain files only, so that a map cannot make
/// us wait on a pipe or read a device.
std::function<Result<std::string>(std::string_view)> neighbour_reader(
    const std::filesystem::path& path);

}  // namespace sokoscope
