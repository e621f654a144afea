#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "tools/app/search/folder_search.h"

namespace sokoscope {

/// A file of a searched folder, with what a look into it has shown.
struct SearchedFile {
  std::filesystem::path path;
  std::filesystem::path relative;
  bool is_included = false;
  std::string_view why_left_out{};
  LevelEvidence evidence{};
  std::optional<FirstReading> reading{};  ///< kept only where it shows something like a board
  std::optional<Origin> taken{};
  bool is_tentative = false;
  bool is_prose = false;
  bool is_blank = false;
  bool is_binary = false;
  bool has_levels_only_in_tests = false;
  bool has_encoded_levels = false;
  bool has_levels_as_numbers = false;  ///< by its name and its many digits

  /// Null where it was not read, or could not be.
  const Pack* pack() const {
    return reading && reading->file ? reading->file->pack.get() : nullptr;
  }

  bool has_board() const;

  /// Files of one kind in one folder.
  std::filesystem::path kind() const;
};

/// Sets `taken` for the files that hold levels or should, and `why_left_out` for those of them
/// whose levels are not the game's. `is_project`: the folder has source code or scenes.
void choose_level_files(std::span<SearchedFile> files, const FolderQuery& query, bool is_project,
                        SearchNotes& notes);

}  // namespace sokoscope
