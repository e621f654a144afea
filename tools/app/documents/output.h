#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "core/model/result.h"
#include "tools/host/folders.h"

namespace sokoscope {

// The rule for a command's output: it replaces only what Sokoscope wrote for the same purpose.
//
// Most outputs show that in their own bytes, so they are known on any machine. A level file looks
// like one that a person typed, so a receipt with its fingerprint is kept in the data folder. An
// empty file, and one that already holds the new bytes, lose nothing and may be replaced too.

enum class Purpose : std::uint8_t {
  Report,
  Picture,
  FaultLog,
  Page,
  ConvertedLevels,
  GeneratedLevels,
  ShortenedReplay,
};

/// Whether the bytes themselves show that they are such an output. Those of level files never do.
bool shows_purpose(std::string_view bytes, Purpose purpose);

struct OutputFile {
  std::filesystem::path path;
  std::string bytes;
};

/// Writes files of one folder. Writes none (ErrorKind::WouldLoseData) where another file is in the
/// way of one.
Result<> write_outputs(std::span<const OutputFile> files, Purpose purpose,
                       const std::filesystem::path& data = data_folder());

Result<> write_output(const std::filesystem::path& path, std::string bytes, Purpose purpose);

}  // namespace sokoscope
