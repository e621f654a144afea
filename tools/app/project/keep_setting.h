#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/model/result.h"

namespace sokoscope {

/// The text of a `sokoscope.toml` in which `key` is the string `value`, and all else is as it was.
Result<std::string> with_setting(std::string_view toml, std::string_view key,
                                 std::string_view value);

/// The `sokoscope.toml` that applies to a level file; where none does, a new one beside it.
std::filesystem::path settings_file_for(const std::filesystem::path& level_file);

/// `with_setting` on the disk. The file need not be there yet.
Result<> keep_setting(const std::filesystem::path& settings_file, std::string_view key,
                      std::string_view value);

}  // namespace sokoscope
