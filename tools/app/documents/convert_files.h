#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "tools/app/documents/file_set.h"
#include "tools/host/folders.h"

namespace sokoscope {

struct Conversion {
  /// A file. With `splits`, `out/level.xsb` gives `out/level07.xsb`, and a folder `out/07.xsb`.
  std::filesystem::path output;
  const Format* format = &kSokFormat;
  Legend legend;
  bool splits = false;                         ///< a file a level
  std::filesystem::path data = data_folder();  ///< where the receipts of output.h are kept
};

struct ConvertedFiles {
  std::vector<LevelId> levels;  ///< that were converted
  std::vector<std::filesystem::path> paths;
  std::vector<Error> losses;  ///< what the format could not hold, each with its file
};

/// Writes the levels `ids`. Nothing is written unless all can be converted and no file that is in
/// the way would lose by it, by the rules of save.h and output.h. A file that was found in a folder
/// and holds just what this conversion writes there is its earlier output, and no input.
Result<ConvertedFiles> convert_levels(const FileSet& files, std::span<const LevelId> ids,
                                      const Conversion& conversion);

}  // namespace sokoscope
