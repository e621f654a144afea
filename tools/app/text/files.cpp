#include "tools/app/text/files.h"

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/text/gzip.h"

namespace sokoscope {
namespace {

constexpr std::string_view kByteOrderMark = "\uFEFF";

/// A few control characters are let pass, and more of them where the bytes are known to be text.
bool is_binary(std::string_view text, bool is_surely_text) {
  text = text.substr(0, 1 << 16);
  const auto nuls = std::ranges::count(text, 0);
  const auto controls = std::ranges::count_if(text, [](char c) {
    return is_ascii(c) && c < ' ' && !is_white(c) && c != '\x1a' && c != '\x1b';
  });
  if (!is_surely_text) return nuls > 0 || controls * 20 > std::ssize(text);
  return nuls * 20 > std::ssize(text) || controls * 4 > std::ssize(text);
}

}  // namespace

Result<DecodedText> decode(std::string bytes, std::string_view named, const Legend& legend) {
  if (bytes.size() > kMaxFileBytes) return file_too_large();
  const bool is_zipped = is_gzip(bytes);
  Result<std::string> text = is_zipped ? unzipped(bytes) : std::move(bytes);
  if (!text) return text.error();
  Encoding encoding = encoding_of(*text, named, legend);
  encoding.is_gzip = is_zipped;
  if (encoding.name != "UTF-8" || !is_utf8(*text)) text = converted(*text, encoding.name, "UTF-8");
  if (!text) return text.error();
  if (encoding.has_bom) text->erase(0, kByteOrderMark.size());
  if (is_binary(*text, !named.empty() || encoding.name.starts_with("UTF"))) {
    return Error{.message = "the file holds binary data of an unknown kind, not text",
                 .kind = ErrorKind::Binary};
  }
  return DecodedText{std::move(*text), std::move(encoding)};
}

Result<std::string> encode(std::string_view text, const Encoding& encoding) {
  Result<std::string> bytes = std::string(encoding.has_bom ? kByteOrderMark : "").append(text);
  if (encoding.name != "UTF-8") bytes = converted(*bytes, "UTF-8", encoding.name);
  return bytes && encoding.is_gzip ? zipped(*bytes) : bytes;
}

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
