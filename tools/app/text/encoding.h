#pragma once

#include <string>
#include <string_view>

#include "core/model/result.h"

namespace sokoscope {

/// How a text is stored as bytes.
struct Encoding {
  std::string name = "UTF-8";  ///< as iconv knows it, and fit to show
  bool has_bom = false;
  bool is_gzip = false;

  bool operator==(const Encoding&) const = default;
};

struct DecodedText {
  std::string text;  ///< UTF-8, without a byte order mark, line ends as they were
  Encoding encoding;
};

/// Unzips and decodes. The encoding is guessed unless `named`. Fails on binary content, on bytes
/// that the named encoding does not have, and past kMaxFileBytes.
Result<DecodedText> decode(std::string bytes, std::string_view named = {});

/// The reverse. Fails, naming the character, where the encoding cannot hold the text.
Result<std::string> encode(std::string_view text, const Encoding& encoding);

}  // namespace sokoscope
