#pragma once

#include <string>
#include <vector>

namespace sokoscope {

/// Stored data always loads. A file that is damaged, or of a later format version, is set aside
/// under another name, and the defaults take its place.
template <typename T>
struct Loaded {
  T value;
  std::vector<std::string> messages;  ///< for the user, a sentence each; none if all is well
};

}  // namespace sokoscope
