#pragma once

#include "core/format/legend.h"

namespace sokoscope {

/// How a text is stored as bytes.
struct Encoding {
  std::string name = "UTF-8";  ///< as iconv knows it, and fit to show
  bool has_bom = false;
  bool is_gzip = false;

  bool operator==(const Encoding&) const = default;
};

/// By `named`, a byte order mark, or else a guess, which is one that can convert all the bytes and
/// in which the symbols of `legend` are found.
Encoding encoding_of(std::string_view bytes, std::string_view named = {},
                     const Legend& legend = {});

/// Fails for an encoding that iconv does not know, and at a character that does not convert.
Result<std::string> converted(std::string_view bytes, const std::string& from,
                              const std::string& to);

}  // namespace sokoscope
