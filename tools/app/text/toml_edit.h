#pragma once

// For .cpp files only: toml++ is slow to compile.
#include <toml++/toml.h>

#include <string>
#include <string_view>

namespace sokoscope {

/// `toml` with the top-level `key` set to `value`, and all else as it was, comments included. The
/// text must parse, and the key must need no quotes.
std::string with_toml_value(std::string_view toml, std::string_view key, const toml::node& value);

/// The same for a list of strings, of which the file has the first ones or none. The others are
/// added in place, so that comments among its lines stay.
std::string with_toml_list(std::string_view toml, std::string_view key, const toml::array& list);

}  // namespace sokoscope
