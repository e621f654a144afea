#pragma once

// For .cpp files only: toml++ is slow to compile.
#include <toml++/toml.h>

#include <string>
#include <string_view>

namespace sokoscope {

/// `toml` with the top-level `key` set to `value`, and all else as it was, comments included. The
/// text must parse, and the key must need no quotes.
std::string with_toml_value(std::string_view toml, std::string_view key, const toml::node& value);

}  // namespace sokoscope
