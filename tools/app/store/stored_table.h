#pragma once

// For this folder's .cpp files only: toml++ is slow to compile.
#include <toml++/toml.h>

#include <filesystem>
#include <optional>
#include <string>

#include "core/model/result.h"

namespace sokoscope {

/// Of settings, the place to resume at, and unsaved packs.
inline constexpr int kStoreVersion = 1;

/// Settings may be written by hand, so they need not name their version.
enum class VersionKey : std::uint8_t { Optional, Required };

/// A missing file is an empty table. Fails for one that is damaged or of a later version.
Result<toml::table> read_table(const std::filesystem::path& file, VersionKey version_key);

/// What a save starts from: the file as it is now, or nothing once it has been set aside.
Result<toml::table> table_to_update(const std::filesystem::path& file, VersionKey version_key);

/// Adds the version, makes the folder, and writes atomically.
Result<> write_table(const std::filesystem::path& file, toml::table table);

/// TOML strings are UTF-8, and file names need not be: other text is kept as an array of bytes.
void put_text(toml::table& table, std::string_view key, std::string_view text);
void push_text(toml::array& array, std::string_view text);
std::optional<std::string> text_of(const toml::node* node);

}  // namespace sokoscope
