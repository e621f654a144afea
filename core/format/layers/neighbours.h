#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/format/pack.h"

namespace sokoscope {

/// The text of a file that a map or scene names at `place`, by its path from that one's folder.
/// None where there is no such file; an error where it is no plain file or cannot be read. `what`
/// is such as "tile set".
Result<std::optional<std::string>> neighbour_text(const ReadOptions& options,
                                                  const std::string& path, std::string_view what,
                                                  Place place);

/// "wall" for `art/wall.png`.
std::string stem_of_path(std::string_view path);

/// "art/" for `art/wall.png`.
std::string folder_of_path(std::string_view path);

}  // namespace sokoscope
