#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sokoscope {

/// FNV-1a. Stored data is named and checked by it, so it must never change.
constexpr std::uint64_t lasting_hash(std::string_view text,
                                     std::uint64_t hash = 0xcbf29ce484222325) {
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

/// Tells whether a file still holds the text that some unsaved work began from.
inline std::string fingerprint_of(std::string_view text) {
  return std::to_string(lasting_hash(text));
}

}  // namespace sokoscope
