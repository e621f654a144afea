#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "tools/app/search/folder_search.h"

namespace sokoscope {

/// Level files of one folder, one extension and one legend.
struct FoundGroup {
  std::vector<const LevelFile*> files;
  int levels = 0;

  /// The file's path, or such as `levels/*.txt`, from `folder` where it is below that.
  std::string name(const std::filesystem::path& folder = ".") const;

  /// That of the levels; the one that was worked out for them says what each meaning rests on.
  const Legend& legend() const { return files[0]->pack->legend; }
};

/// Of those of `files` that a search found and that hold levels, but no replays.
std::vector<FoundGroup> found_groups(std::span<const LevelFile> files);

/// Of files with one legend, such as "wall=1,box=2 by the game's code; floor=7 only guessed".
std::string legend_reasons(const std::vector<const LevelFile*>& files);

/// A few lines each, not yet made printable, with paths from `folder`.
std::vector<std::string> found_lines(std::span<const LevelFile> files,
                                     const std::filesystem::path& folder = ".");
std::vector<std::string> left_out_lines(const SearchNotes& notes,
                                        const std::filesystem::path& folder = ".");

/// For a search that gave no file. Its suggestion has globs for the files that were left out.
Error no_level_found(const SearchNotes& notes);

}  // namespace sokoscope
