#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/format/pack.h"

namespace sokoscope {

/// The `read_neighbour` of the file at `path`. It reads plain files only, so that a map cannot make
/// us wait on a pipe or read a device.
std::function<Result<std::string>(std::string_view)> neighbour_reader(
    const std::filesystem::path& path);

/// For a text that a folder search took by its extension alone: the reason to pass it over, if it
/// is a game's own file.
std::optional<Error> lack_of_include(std::string_view text, const ReadOptions& options);

/// The files of one extension that a folder search takes only when asked.
struct GameFiles {
  std::string glob;  ///< "*.tmx"
  int count = 0;
};

/// Maps and scenes first, then the most frequent.
std::vector<GameFiles> game_files_below(const std::filesystem::path& folder);

/// Says that a folder has nothing but `files`, which is not empty. The suggestion is their globs.
Error only_game_files(const std::vector<GameFiles>& files);

}  // namespace sokoscope
