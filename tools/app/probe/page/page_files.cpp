#include "tools/app/probe/page/page_files.h"

#include <fmt/core.h>

#include <array>
#include <charconv>

#include "core/text/strings.h"
#include "tools/app/probe/folder_copy.h"
#include "tools/host/files.h"

namespace sokoscope {
namespace {

/// Those that a browser does not tell from a file's bytes.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kServedTypes{
    {{".html", "text/html"},
     {".htm", "text/html"},
     {".js", "text/javascript"},
     {".mjs", "text/javascript"},
     {".css", "text/css"},
     {".json", "application/json"},
     {".svg", "image/svg+xml"},
     {".wasm", "application/wasm"}}};

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::uint8_t byte = 0;
    const char* const digits = text.data() + at + 1;
    const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    plain += is_escape ? static_cast<char>(byte) : text[at];
    if (is_escape) at += 2;
  }
  return plain;
}

}  // namespace

std::string page_address(const std::string& name) {
  std::string address(kPageOrigin);
  for (const char c : name) {
    address += is_letter(c) || is_digit(c) || holds(".-_", c)
                   ? std::string(1, c)
                   : fmt::format("%{:02X}", static_cast<std::uint8_t>(c));
  }
  return address;
}

std::optional<ServedFile> served_file(const std::filesystem::path& folder,
                                      std::string_view address) {
  if (!address.starts_with(kPageOrigin)) return std::nullopt;
  address.remove_prefix(kPageOrigin.size() - 1);
  std::string name = percent_decoded(address.substr(0, address.find_first_of("?#")));
  if (name.ends_with('/')) name += "index.html";
  if (name.find("/.") != std::string::npos || holds(name, '\0')) return std::nullopt;
  const std::optional<std::filesystem::path> path = real_path(path_from(folder.string() + name));
  if (!path || !is_within(*path, folder) || !is_plain_file(*path)) return std::nullopt;
  Result<std::string> bytes = read_bytes(*path);
  if (!bytes) return std::nullopt;
  ServedFile file{std::move(*bytes), "application/octet-stream"};
  for (const auto& [extension, type] : kServedTypes) {
    if (equals_any_case(extension, path->extension().string())) file.type = type;
  }
  return file;
}

}  // namespace sokoscope
