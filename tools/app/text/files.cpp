#include "tools/app/text/files.h"

namespace sokoscope {

Result<DecodedText> read_text(const std::filesystem::path& path, std::string_view encoding) {
  Result<std::string> bytes = read_bytes(path);
  if (!bytes) return bytes.error();
  Result<DecodedText> decoded = decode(std::move(*bytes), encoding);
  if (!decoded) return in_file(decoded.error(), path);
  return decoded;
}

Result<> write_text(const std::filesystem::path& path, std::string_view text,
                    const Encoding& encoding) {
  const Result<std::string> bytes = encode(text, encoding);
  if (!bytes) return in_file(bytes.error(), path);
  return write_atomically(path, *bytes);
}

}  // namespace sokoscope
