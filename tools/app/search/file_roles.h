#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace sokoscope {

// What a file's path says of it, before it is opened. A `relative` path is from the folder that is
// searched.

/// A picture, a sound, a program, a backup, a log and the like: a search never opens it.
bool is_never_a_level(const std::filesystem::path& path);

bool is_archive(const std::filesystem::path& path);

/// There the scenes are binary files called `level0`, `level1` and so on. It looks at the folder.
bool is_of_built_unity_game(const std::filesystem::path& path);

bool is_source_code(const std::filesystem::path& path);

/// Its name or its folder's has a word such as "level" or "map".
bool is_named_for_levels(const std::filesystem::path& relative);

/// As `levels.json` is.
bool is_named_for_many_levels(const std::filesystem::path& path);

/// As `level3.dat` or `maps/12` is, which can hardly be anything else. A binary file may have any
/// extension.
bool is_numbered_level(const std::filesystem::path& relative, bool is_binary = false);

/// The same for the files of one series, such as `a/room1.json` and `a/room12.json`.
std::string series_of(const std::filesystem::path& path);

/// Whose levels a file of a project holds, if it holds any.
enum class FileRole : std::uint8_t {
  Game,
  Built,     ///< in a folder such as `bin`: the game's, unless it is a copy or a bundle
  Spare,     ///< saved games and trial levels: the game's only if it has no others
  Sample,    ///< of tests or examples
  Document,  ///< a readme or a manual
};

FileRole role_of(const std::filesystem::path& relative);

/// For a Built file, its path from the last build folder on.
std::filesystem::path path_in_build(const std::filesystem::path& relative);

}  // namespace sokoscope
