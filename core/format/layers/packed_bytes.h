#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sokoscope {

/// White space is passed over. None for a text that is not base64.
std::optional<std::string> from_base64(std::string_view text);
std::string to_base64(std::string_view bytes);

/// Of zlib or gzip data. None unless it is sound and holds exactly `size` bytes.
std::optional<std::string> inflated(std::string_view bytes, std::size_t size);
std::string deflated(std::string_view bytes, bool as_gzip);

/// The number that `bytes`, at most four, hold with the lowest first.
std::uint32_t little_endian(std::string_view bytes);

}  // namespace sokoscope
