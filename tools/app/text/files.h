#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "tools/app/text/encoding.h"
#include "tools/host/files.h"
#include "tools/host/folders.h"

namespace sokoscope {

struct DecodedText {
  std::string text;  ///< UTF-8, without a byte order mark, line ends as they were
  Encoding encoding;
};

/// The text of a file's bytes, which may be zipped; see `encoding_of`. Fails on binary content, on
/// bytes that the named encoding does not have, and past kMaxFileBytes.
Result<DecodedText> decode(std::string bytes, std::string_view named = {},
                           const Legend& legend = {});

/// The reverse. Fails, naming the character, where the encoding cannot hold the text.
Result<std::string> encode(std::string_view text, const Encoding& encoding);

/// `read_bytes`, then `decode`.
Result<DecodedText> read_text(const std::filesystem::path& path, std::string_view encoding = {});

/// `encode`, then `write_atomically`. A file that was read is replaced through documents/save.h.
Result<> write_text(const std::filesystem::path& path, std::string_view text,
                    const Encoding& encoding = {});

}  // namespace sokoscope
