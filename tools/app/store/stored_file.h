#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/model/result.h"

namespace sokoscope {

/// Gives a file that cannot be used a name that no other has, and returns the sentence that tells
/// the user so. Fails where it cannot be moved; it must not be overwritten then.
Result<std::string> set_aside(const std::filesystem::path& file, const Error& why);

/// As above, with the sentence, or the failure, added to `messages`.
void set_aside(const std::filesystem::path& file, const Error& why,
               std::vector<std::string>& messages);

/// What a folder holds, but for hidden files, in order of name; nothing where it is missing.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

/// Absolute and normal; an empty path stays empty.
std::filesystem::path stored_path(const std::filesystem::path& path);

}  // namespace sokoscope
