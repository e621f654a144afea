#pragma once

#include <filesystem>
#include <string_view>

#include "tools/app/text/encoding.h"
#include "tools/host/files.h"
#include "tools/host/folders.h"

namespace sokoscope {

/// `read_bytes`, then `decode`.
Result<DecodedText> read_text(const std::filesystem::path& path, std::string_view encoding = {});

/// `encode`, then `write_atomically`. A file that was read is replaced through documents/save.h.
Result<> write_text(const std::filesystem::path& path, std::string_view text,
                    const Encoding& encoding = {});

}  // namespace sokoscope
