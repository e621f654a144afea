#pragma once

#include <map>
#include <span>
#include <vector>

#include "tools/app/documents/found_file.h"
#include "tools/app/project/walk.h"

namespace sokoscope {

/// Beside a game's levels, takes out and names the found files whose boards are something else:
/// what the code calls a default or a lobby, a lone file that none of `source_files` names, and the
/// same levels in another format.
void leave_out_other_boards(std::vector<FirstReading>& readings,
                            const std::map<std::filesystem::path, FoundSigns>& signs,
                            std::span<const std::filesystem::path> source_files,
                            std::vector<LeftOut>& left_out);

}  // namespace sokoscope
