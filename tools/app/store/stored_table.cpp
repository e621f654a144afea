#include "tools/app/store/stored_table.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <sstream>

#include "core/text/display.h"
#include "tools/app/store/stored_file.h"
#include "tools/app/text/files.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

toml::array bytes_of(std::string_view text) {
  toml::array bytes;
  for (const char byte : text) bytes.push_back(std::int64_t{static_cast<unsigned char>(byte)});
  return bytes;
}

}  // namespace

Result<toml::table> read_table(const std::filesystem::path& file, VersionKey version_key) {
  if (!path_exists(file)) return toml::table{};
  Result<DecodedText> content = read_text(file);
  if (!content) return content.error();
  toml::table table;
  try {
    table = toml::parse(content->text);
  } catch (const toml::parse_error& error) {
    const toml::source_position place = error.source().begin;
    return Error{std::string(error.description()),
                 {static_cast<int>(place.line), static_cast<int>(place.column)}};
  }
  if (!table.contains("version") && version_key == VersionKey::Optional) return table;
  const std::optional<std::int64_t> version = table["version"].value_exact<std::int64_t>();
  if (!version || *version < 1) return Error{"it names no format version"};
  if (*version > kStoreVersion) {
    return Error{fmt::format("it is of format version {}, and this program knows only {}", *version,
                             kStoreVersion)};
  }
  return table;
}

Result<toml::table> table_to_update(const std::filesystem::path& file, VersionKey version_key) {
  Result<toml::table> table = read_table(file, version_key);
  if (table) return table;
  const Result<std::string> told = set_aside(file, table.error());
  if (!told) return told.error();
  spdlog::warn("{}", *told);
  return toml::table{};
}

Result<> write_table(const std::filesystem::path& file, toml::table table) {
  table.insert_or_assign("version", kStoreVersion);
  std::ostringstream text;
  text << toml::toml_formatter(
              table, toml::format_flags::allow_unicode_strings | toml::format_flags::indentation)
       << '\n';
  if (Result<> made = make_private_folder(file.parent_path()); !made) return made;
  return write_atomically(file, text.str());
}

void put_text(toml::table& table, std::string_view key, std::string_view text) {
  if (valid_utf8(text) == text) {
    table.insert_or_assign(key, std::string(text));
  } else {
    table.insert_or_assign(key, bytes_of(text));
  }
}

void push_text(toml::array& array, std::string_view text) {
  if (valid_utf8(text) == text) {
    array.push_back(std::string(text));
  } else {
    array.push_back(bytes_of(text));
  }
}

std::optional<std::string> text_of(const toml::node* node) {
  if (node == nullptr) return std::nullopt;
  if (!node->is_array()) return node->value_exact<std::string>();
  std::string text;
  for (const toml::node& item : *node->as_array()) {
    const std::optional<std::uint8_t> byte = item.value<std::uint8_t>();
    if (!byte) return std::nullopt;
    text += static_cast<char>(*byte);
  }
  return text;
}

}  // namespace sokoscope
